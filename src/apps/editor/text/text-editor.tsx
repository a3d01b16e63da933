import { effect, type ReadonlySignal, untracked } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Document } from '../documents/document.js'
import { afterTyping, typedForm } from '../json/typed-text.js'
import { INK_FILE } from '../script/place.js'
import { storyOf } from '../script/scripts.js'
import { JSON_FILE, relativePath } from '../sequence/file-names.js'
import { isTravelling, mark, travel } from '../state/editing.js'
import { faults, warnings } from '../state/faults.js'
import { files, workspace } from '../state/pack.js'
import { wantedLine } from '../state/view.js'
import { CodeView } from './code-view.js'
import { namesFor } from './story-names.js'
import { type Suggestions, suggestInInk, suggestInJson } from './suggestions.js'

/** Keystrokes closer together than this are one step to undo. */
const BURST_MILLISECONDS = 1000

interface TextEditorProps {
  readonly document: Document
  /** A line to set apart from the rest, from 1. */
  readonly litLine?: ReadonlySignal<number | undefined>
  onCaret?(line: number): void
}

function suggest(path: string, text: string, offset: number): Suggestions | undefined {
  if (INK_FILE.test(path)) return suggestInInk(text, offset, namesFor(storyOf(path)))
  const named = files.value.map((file) => relativePath(path, file))
  return JSON_FILE.test(path) ? suggestInJson(text, offset, named) : undefined
}

function mountCodeView(element: HTMLElement, { document, litLine, onCaret }: TextEditorProps): () => void {
  const { path } = document
  let lastTyped = -Infinity
  const view = new CodeView(element, {
    path,
    text: typedForm(document.text.peek() ?? ''),
    suggest: (text, offset) => suggest(path, text, offset),
    onHistory: travel,
    onCaret,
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
    // One effect, since a line that is wanted may be one of the new text's.
    effect(() => {
      const [text, wanted] = [typedForm(document.text.value ?? ''), wantedLine.value]
      if (isTravelling()) lastTyped = -Infinity
      untracked(() => {
        view.setText(text, isTravelling())
        if (wanted?.path !== path) return
        view.goToLine(wanted.line, wanted.quietly)
        wantedLine.value = null
      })
    }),
    effect(() => view.showFaults(faults.value.filter(own), warnings.value.filter(own))),
    effect(() => view.light(litLine?.value)),
  ]
  return () => {
    for (const stop of stops) stop()
    view.destroy()
  }
}

/** One open file as text, with its faults and with completion. */
export function TextEditor(props: TextEditorProps): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => mountCodeView(element.current as HTMLElement, props), [props.document])
  return <div class="source" ref={element} />
}
