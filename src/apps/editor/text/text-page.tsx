import { effect, untracked } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { TEXT_FILE } from '../../../adapters/node/edit/protocol.js'
import { mediaKindNamed } from '../../../assets/validate/media-kind.js'
import type { Document } from '../documents/document.js'
import { afterTyping, typedForm } from '../json/typed-text.js'
import { JSON_FILE, relativePath } from '../sequence/file-names.js'
import { FileMarks } from '../shell/sidebar.js'
import { knotsOf } from '../state/catalog.js'
import { isTravelling, mark, travel } from '../state/editing.js'
import { faults, warnings } from '../state/faults.js'
import { documentAt, files, pack, unreadable, workspace } from '../state/pack.js'
import { showText, textPath, wantedLine } from '../state/view.js'
import { Section } from '../ui/controls.js'
import { CodeView } from './code-view.js'
import { type Suggestions, suggestInInk, suggestInJson } from './suggestions.js'
import { VersionList } from './versions.js'

/** Keystrokes closer together than this are one step to undo. */
const BURST_MILLISECONDS = 1000
const MAX_FAULTS_SHOWN = 20

function suggest(path: string, text: string, offset: number): Suggestions | undefined {
  if (JSON_FILE.test(path))
    return suggestInJson(
      text,
      offset,
      files.value.map((file) => relativePath(path, file)),
    )
  if (!/\.ink$/i.test(path)) return undefined
  const sounds = files.value.filter((file) => mediaKindNamed(file) === 'sound').map((file) => relativePath(path, file))
  return suggestInInk(text, offset, { knots: knotsOf(path), pack: pack.value, sounds })
}

function mountCodeView(element: HTMLElement, document: Document): () => void {
  const { path } = document
  let lastTyped = -Infinity
  const view = new CodeView(element, {
    path,
    text: typedForm(document.text.peek() ?? ''),
    suggest: (text, offset) => suggest(path, text, offset),
    onHistory: travel,
    onType(typed) {
      const before = document.text.value
      workspace.commit({
        label: 'Typing',
        changes: [{ document, before, after: afterTyping(before ?? '', typed) }],
        continues: performance.now() - lastTyped < BURST_MILLISECONDS,
        marks: { before: { ...mark(), textFile: path }, after: { ...mark(), textFile: path } },
      })
      lastTyped = performance.now()
    },
  })
  const own = ({ file }: { file: string }): boolean => file === path
  const stops = [
    effect(() => {
      const text = typedForm(document.text.value ?? '')
      if (isTravelling()) lastTyped = -Infinity
      untracked(() => view.setText(text, isTravelling()))
    }),
    effect(() => view.showFaults(faults.value.filter(own), warnings.value.filter(own))),
    effect(() => {
      if (wantedLine.value?.path !== path) return
      view.goToLine(wantedLine.value.line)
      wantedLine.value = null
    }),
  ]
  return () => {
    for (const stop of stops) stop()
    view.destroy()
  }
}

function TextEditor({ document }: { document: Document }): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => mountCodeView(element.current as HTMLElement, document), [document])
  return <div class="source" ref={element} />
}

function Faults({ path }: { path: string }): JSX.Element | null {
  const found = faults.value.filter(({ file }) => file === path).slice(0, MAX_FAULTS_SHOWN)
  if (found.length === 0) return null
  return (
    <Section title="Faults in this file" icon="warning">
      {found.map(({ line, place, cause }) => (
        <button key={`${line} ${place} ${cause}`} type="button" class="fault" onClick={() => showText(path, line)}>
          {line !== undefined && `Line ${line}: `}
          {cause}
        </button>
      ))}
    </Section>
  )
}

/** Any JSON, ink or subtitle file of the pack as text. */
export function TextPage(): JSX.Element {
  const path = textPath.value
  const document = TEXT_FILE.test(path) ? documentAt(path) : undefined
  const present = files.value.filter((file) => TEXT_FILE.test(file))
  const remembered = [...workspace.versions.list(), ...workspace.dirty.value].map((version) => version.path)
  const entry = (file: string): JSX.Element => (
    <button
      key={file}
      type="button"
      class="entry"
      title={file}
      aria-pressed={file === path}
      onClick={() => showText(file)}
    >
      <span>{file}</span>
      <FileMarks path={file} />
    </button>
  )
  const gone = [...new Set(remembered)].filter((file) => !present.includes(file))
  return (
    <main class="page text">
      <nav class="sidebar" aria-label="Files">
        <Section title="Files">{present.map(entry)}</Section>
        {gone.length > 0 && <Section title="Deleted">{gone.map(entry)}</Section>}
      </nav>
      {document ? (
        <TextEditor key={path} document={document} />
      ) : (
        <p class="empty">
          {path}:{' '}
          {unreadable.value.get(path) ?? (TEXT_FILE.test(path) ? 'opening…' : 'not a file that the editor opens')}
        </p>
      )}
      <aside class="details" aria-label="Details">
        <Faults path={path} />
        {document && <VersionList document={document} />}
      </aside>
    </main>
  )
}
