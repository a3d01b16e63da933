import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { addConversation } from '../commands/create.js'
import { StoryMap } from '../map/story-map.js'
import { FileMarks } from '../shell/sidebar.js'
import { openAllFiles } from '../state/catalog.js'
import { attempt } from '../state/notices.js'
import { documentAt, unreadable } from '../state/pack.js'
import { remembered } from '../state/remembered.js'
import { wantedLine } from '../state/view.js'
import { titlesIn } from '../story/titles.js'
import { TextEditor } from '../text/text-editor.js'
import { Button, Select, Toggle } from '../ui/controls.js'
import { drag } from '../ui/drag.js'
import { focusedElement, within } from '../ui/root.js'
import { scriptFile, scriptFiles, scriptPlace, showScript } from './place.js'
import { playedTo } from './showing.js'
import { StagePanel } from './stage-panel.js'
import { followCaret, obstacle, rolling, staged, story } from './staging.js'
import { ValuesPanel } from './values-panel.js'
import { WayPanel } from './way-panel.js'

/** The share of the window's width that the script takes. */
const scriptShare = remembered('scriptShare', 0.4)
const mapShown = remembered('scriptMap', false)

function dragDivider(down: PointerEvent): void {
  const from = scriptShare.value
  drag(down, { move: (dx) => (scriptShare.value = Math.min(0.65, Math.max(0.22, from + dx / innerWidth))) })
}

/** The writer types on after a drag or a choice. Play gives the keys up, or Enter would cut the script. */
function keepKeyboard(down: MouseEvent): void {
  if (focusedElement('.cm-content') && within(down, '.handles, .way button, .viewport .toolbar button:not(.roll)'))
    down.preventDefault()
}

/** The line of this file that the picture is of. */
const litLine = computed((): number | undefined => {
  const place = rolling.value ? playedTo.value : !obstacle.value && staged.value?.request.target
  return place && place !== 'ended' && place.file === scriptFile.value ? place.line : undefined
})

function Places({ file }: { file: string }): JSX.Element {
  const titles = titlesIn(documentAt(file)?.text.value ?? '')
  const own = titles.findLast(({ line }) => line <= (scriptPlace.value?.line ?? 1))
  return (
    <div class="toolbar">
      <div class="cluster">
        <Select
          label="Script"
          value={file}
          options={scriptFiles.value.map((path) => [path, path])}
          onChange={(path) => showScript({ file: path, line: firstKnotIn(path) })}
        />
        {titles.length > 0 && (
          <Select
            label="Knot"
            value={own?.line}
            options={titles.map(({ name, line }) => [line, name])}
            onChange={(line = 1) => showScript({ file, line })}
          />
        )}
        <FileMarks path={file} />
      </div>
      <Toggle icon="paths" worded label="Story map" tip="Show the map under the picture" state={mapShown} />
    </div>
  )
}

const firstKnotIn = (file: string): number => titlesIn(documentAt(file)?.text.value ?? '')[0]?.line ?? 1

function Source({ file }: { file: string }): JSX.Element {
  const document = documentAt(file)
  useLayoutEffect(() => {
    if (!document || wantedLine.value?.path === file) return
    wantedLine.value = {
      path: file,
      line: scriptPlace.value?.file === file ? scriptPlace.value.line : firstKnotIn(file),
    }
  }, [document])
  if (!document) return <p class="empty">{unreadable.value.get(file) ?? 'Opening…'}</p>
  const onCaret = (line: number): void => {
    if (scriptPlace.peek()?.file !== file || scriptPlace.peek()?.line !== line) scriptPlace.value = { file, line }
  }
  return <TextEditor key={file} document={document} litLine={litLine} onCaret={onCaret} />
}

/** A story's script, beside the scene as it stands at the caret. */
export function ScriptPage(): JSX.Element {
  const file = scriptFile.value
  useLayoutEffect(() => attempt(openAllFiles()), [])
  useLayoutEffect(followCaret, [])
  if (!file)
    return (
      <main class="page no-script">
        <div class="empty">
          <p>This pack has no ink story yet. Add one, and write it here.</p>
          <Button class="primary" label="Add a conversation" onClick={() => attempt(addConversation())} />
        </div>
      </main>
    )
  return (
    <main
      class={mapShown.value ? 'page script with-map' : 'page script'}
      onMouseDown={keepKeyboard}
      style={{ '--script-share': `${scriptShare.value * 100}%` }}
    >
      <section class="manuscript" aria-label="Script">
        <Places file={file} />
        <Source file={file} />
        <div class="divider" onPointerDown={dragDivider} />
      </section>
      <StagePanel />
      {mapShown.value ? (
        <div class="under-stage">
          <StoryMap story={story.value ?? file} />
        </div>
      ) : (
        <div class="under-stage halves">
          <WayPanel />
          <ValuesPanel />
        </div>
      )}
    </main>
  )
}
