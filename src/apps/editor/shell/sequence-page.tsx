import type { JSX } from 'preact'
import { addIntro, addLevel, EMPTY_SEQUENCE } from '../commands/create.js'
import { Details } from '../details/details.js'
import { showKnot } from '../script/stepping.js'
import { attempt } from '../state/notices.js'
import { packDocument, unreadable, workspace } from '../state/pack.js'
import { remembered } from '../state/remembered.js'
import { level, sequence, sequenceDocument, sequencePath, showText, storyEntry, subject } from '../state/view.js'
import { Timeline } from '../timeline/timeline.js'
import { TimelineToolbar } from '../timeline/toolbar.js'
import { Button } from '../ui/controls.js'
import { drag } from '../ui/drag.js'
import { Viewport } from '../viewport/viewport.js'
import { Sidebar } from './sidebar.js'

/** The share of the window's height that the timeline takes. */
const timelineShare = remembered('timelineShare', 0.42)

function dragDivider(down: PointerEvent): void {
  const from = timelineShare.value
  drag(down, { move: (_dx, dy) => (timelineShare.value = Math.min(0.75, Math.max(0.15, from - dy / innerHeight))) })
}

/** Why there is no timeline to show, and what to do about it. */
function obstacle(): [reason: string, remedy?: string, act?: () => void] {
  const [path, document, id] = [sequencePath.value, sequenceDocument.value, level.id.value]
  const mend = (file: string): ReturnType<typeof obstacle> => [
    `${file} cannot be read as a JSON object.`,
    'Mend its text',
    () => showText(file, 1),
  ]
  if (!packDocument.data.value) return mend(packDocument.path)
  if (path === undefined) {
    const { story, knot } = storyEntry.value ?? {}
    const cutscene = subject.value.kind === 'cutscene' ? subject.value.id : undefined
    if (story)
      return [
        `This is a conversation, written in ${story}.`,
        'Open its script',
        () => attempt(showKnot(story, knot, cutscene)),
      ]
    if (subject.value.kind !== 'intro') return ['Choose a level or a cutscene on the left.']
    return id === null
      ? ['This pack has no level.', 'Add a level', () => attempt(addLevel())]
      : ['This level has no intro.', 'Add an intro', () => attempt(addIntro(id))]
  }
  if (!document) return [unreadable.value.has(path) ? `${path}: ${unreadable.value.get(path)}` : '']
  if (document.text.value !== null) return mend(path)
  const create = (): void =>
    workspace.commit({ label: 'Create sequence', changes: [{ document, before: null, after: EMPTY_SEQUENCE }] })
  return [`${path} does not exist.`, 'Create it', create]
}

function NoTimeline(): JSX.Element {
  const [reason, remedy, act] = obstacle()
  return (
    <div class="empty">
      <p>{reason}</p>
      {remedy && act && <Button class="primary" label={remedy} onClick={act} />}
    </div>
  )
}

function TimelinePanel(): JSX.Element {
  return (
    <section class="timeline" aria-label="Timeline" style={{ height: `${timelineShare.value * 100}vh` }}>
      <div class="divider" onPointerDown={dragDivider} />
      {sequence.value ? (
        <>
          <TimelineToolbar />
          <Timeline />
        </>
      ) : (
        <NoTimeline />
      )}
    </section>
  )
}

export function SequencePage(): JSX.Element {
  return (
    <main class="page sequence">
      <Sidebar />
      <Viewport />
      <TimelinePanel />
      <Details />
    </main>
  )
}
