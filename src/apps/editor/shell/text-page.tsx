import { batch, signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Document } from '../documents/document.js'
import { afterTyping, typedForm } from '../json/typed-text.js'
import { JSON_FILE } from '../sequence/file-names.js'
import { faults } from '../state/faults.js'
import { documentAt, files, packDocument, unreadable, workspace } from '../state/pack.js'
import { remembered } from '../state/remembered.js'
import { page, sequencePath } from '../state/view.js'
import { Section } from '../ui/controls.js'
import { highlight } from './highlight.js'
import { FileMarks } from './sidebar.js'

const LINE_HEIGHT = 20
/** Only the lines near those in view are coloured, and they are chosen this many at a time. */
const PAGE_LINES = 60
/** Lines so long as to pass this, as in a minified file, are left plain. */
const MAX_COLOURED_CHARACTERS = 60_000
/** Keystrokes closer together than this are one step to undo. */
const BURST_MILLISECONDS = 1000

const chosen = remembered<string | null>('textFile', null)
const wantedLine = signal<{ line: number } | null>(null)
let lastTyped = 0

export function showText(path: string, line = 1): void {
  batch(() => {
    chosen.value = path
    wantedLine.value = { line }
    page.value = 'text'
  })
}

function type(document: Document, event: Event): void {
  const before = document.text.value
  const after = afterTyping(before ?? '', (event.currentTarget as HTMLTextAreaElement).value)
  workspace.commit({
    label: 'Typing',
    changes: [{ document, before, after }],
    continues: event.timeStamp - lastTyped < BURST_MILLISECONDS,
  })
  lastTyped = event.timeStamp
}

function TextEditor({ document }: { document: Document }): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null)
  const text = typedForm(document.text.value ?? '')
  const lines = text.split('\n')
  const [firstLine, setFirstLine] = useState(0)
  const offsetOf = (line: number): number => lines.slice(0, line).reduce((sum, { length }) => sum + length + 1, 0)
  const [from, to] = [offsetOf(firstLine), offsetOf(firstLine + 3 * PAGE_LINES + Math.ceil(innerHeight / LINE_HEIGHT))]
  const coloured = to - from <= MAX_COLOURED_CHARACTERS
  const onScroll = ({ currentTarget: { scrollTop } }: { currentTarget: HTMLElement }): void =>
    setFirstLine(Math.max(0, Math.floor(scrollTop / LINE_HEIGHT / PAGE_LINES) - 1) * PAGE_LINES)
  const causes = new Map<number, string[]>()
  for (const { file, line = 1, cause } of faults.value)
    if (file === document.path) causes.set(line, [...(causes.get(line) ?? []), cause])
  useLayoutEffect(() => {
    const line = wantedLine.value?.line
    if (!area.current || line === undefined) return
    const offset = offsetOf(line - 1)
    area.current.setSelectionRange(offset, offset)
    area.current.focus({ preventScroll: true })
    area.current.closest('.source')?.scrollTo({ top: (line - 8) * LINE_HEIGHT })
    wantedLine.value = null
  }, [wantedLine.value])
  const size = {
    height: `${(lines.length + 2) * LINE_HEIGHT}px`,
    minWidth: `${lines.reduce((most, { length }) => Math.max(most, length), 0) + 8}ch`,
  }
  return (
    <div class="source" style={{ lineHeight: `${LINE_HEIGHT}px` }} onScroll={onScroll}>
      <pre aria-hidden="true">{lines.map((_, index) => index + 1).join('\n')}</pre>
      <div class="code" style={size}>
        {[...causes].slice(0, 200).map(([line, texts]) => (
          <p
            key={line}
            style={{ top: `${(line - 1) * LINE_HEIGHT}px`, paddingLeft: `${(lines[line - 1]?.length ?? 0) + 5}ch` }}
          >
            {texts.join('; ')}
          </p>
        ))}
        {coloured && (
          <code aria-hidden="true" style={{ top: `${firstLine * LINE_HEIGHT}px` }}>
            {highlight(text, from, to)}
          </code>
        )}
        <textarea
          ref={area}
          aria-label={`Text of ${document.path}`}
          value={text}
          wrap="off"
          spellcheck={false}
          onInput={(event) => type(document, event)}
        />
      </div>
    </div>
  )
}

/** Any JSON file of the pack as text, for what the timeline does not cover and for a file too broken to lay out. */
export function TextPage(): JSX.Element {
  const path = chosen.value ?? sequencePath.value ?? packDocument.path
  const document = JSON_FILE.test(path) ? documentAt(path) : undefined
  return (
    <main class="page text">
      <nav class="sidebar" aria-label="Files">
        <Section title="Files">
          {files.value
            .filter((file) => JSON_FILE.test(file))
            .map((file) => (
              <button
                key={file}
                type="button"
                class="entry"
                title={file}
                aria-pressed={file === path}
                onClick={() => (chosen.value = file)}
              >
                <span>{file}</span>
                <FileMarks path={file} />
              </button>
            ))}
        </Section>
      </nav>
      {document ? (
        <TextEditor key={path} document={document} />
      ) : (
        <p class="empty">
          {path}: {unreadable.value.get(path) ?? 'not a file that the editor opens'}
        </p>
      )}
    </main>
  )
}
