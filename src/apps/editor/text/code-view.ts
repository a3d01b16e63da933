import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  type CompletionResult,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete'
import { defaultKeymap } from '@codemirror/commands'
import { bracketMatching, HighlightStyle, syntaxHighlighting } from '@codemirror/language'
import { type Diagnostic, lintGutter, setDiagnostics } from '@codemirror/lint'
import { highlightSelectionMatches, searchKeymap } from '@codemirror/search'
import { Annotation, type ChangeSpec, EditorState, StateEffect, StateField } from '@codemirror/state'
import { Decoration, drawSelection, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view'
import { tags } from '@lezer/highlight'
import type { Fault } from 'cradl/content'
import { languageFor } from './languages.js'
import type { Suggestions } from './suggestions.js'

export interface CodeViewOptions {
  readonly path: string
  readonly text: string
  suggest(text: string, offset: number): Suggestions | undefined
  onType(text: string): void
  onHistory(direction: 'undo' | 'redo'): void
  /** The line that the caret is on, from 1, after each move and each change. */
  onCaret?(line: number): void
}

const NOT_TYPED = Annotation.define<true>()

const LIGHT = StateEffect.define<number | undefined>()
const LIT = Decoration.line({ class: 'lit' })

const litLine = StateField.define({
  create: () => Decoration.none,
  update(lit, { effects, changes, newDoc }) {
    const light = effects.find((effect) => effect.is(LIGHT))
    if (!light) return lit.map(changes)
    return Decoration.set(
      light.value === undefined ? [] : LIT.range(newDoc.line(Math.min(light.value, newDoc.lines)).from),
    )
  },
  provide: (field) => EditorView.decorations.from(field),
})

/** Ctrl+Enter is the editor's, to play the script. */
const KEYS = [...closeBracketsKeymap, ...defaultKeymap.filter(({ key }) => key !== 'Mod-Enter'), ...searchKeymap]

const COLORS = HighlightStyle.define([
  { tag: tags.propertyName, color: '#c3cae8' },
  { tag: tags.string, color: 'var(--teal)' },
  { tag: tags.number, color: 'var(--amber)' },
  { tag: tags.keyword, color: '#ad9fff' },
  { tag: tags.heading, color: 'var(--sky)', fontWeight: 'bold' },
  { tag: tags.operator, color: '#8fc7ff' },
  { tag: tags.meta, color: '#ff8fb3' },
  { tag: tags.comment, color: '#7b84ad' },
])

const THEME = EditorView.theme(
  {
    '&': { height: '100%', background: 'var(--lane)' },
    '&.cm-focused': { outline: 'none' },
    '.cm-scroller': { font: '12.5px / 20px var(--mono)', fontVariantLigatures: 'none' },
    '.cm-content': { outline: 'none' },
    '.cm-gutters': { color: '#69719a', background: 'var(--lane)', border: 'none' },
    '.cm-lineNumbers': { minWidth: '40px' },
    '.cm-activeLine': { background: '#ffffff08' },
    '&.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground': { background: '#8f7bff55' },
    '.cm-tooltip, .cm-panels': { color: 'var(--text)', background: 'var(--raised)', borderRadius: '5px' },
    '.cm-tooltip-autocomplete > ul > li[aria-selected]': { background: '#3fe0c533' },
  },
  { dark: true },
)

/** The one stretch in which two texts differ, so that the caret and the scroll stay where they are outside it. */
function differenceOf(old: string, text: string): ChangeSpec & { from: number; insert: string } {
  const most = Math.min(old.length, text.length)
  let [head, tail] = [0, 0]
  while (head < most && old[head] === text[head]) head++
  while (head + tail < most && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++
  return { from: head, to: old.length - tail, insert: text.slice(head, text.length - tail) }
}

function completionOf({ state, pos, explicit }: CompletionContext, found?: Suggestions): CompletionResult | null {
  if (!found) return null
  const isInvited = found.needed || /(#|->|>>|:) ?$/.test(state.sliceDoc(pos - 3, pos))
  // After a whole word, Enter is for a new line.
  const isWhole = found.options.some(({ label, apply = label }) => apply === state.sliceDoc(found.from, pos))
  if (!explicit && (isWhole || (found.from === pos && !isInvited))) return null
  const options = found.options.map((option) => ({
    ...option,
    apply(view: EditorView): void {
      const insert = option.apply ?? option.label
      view.dispatch({
        changes: { from: found.from, to: found.to, insert },
        selection: { anchor: found.from + insert.length },
      })
    },
  }))
  return { from: found.from, options }
}

/** CodeMirror, without a history of its own: typing is undone by the workspace, like any other edit. */
export class CodeView {
  private readonly view: EditorView

  constructor(parent: HTMLElement, { path, text, suggest, onType, onHistory, onCaret }: CodeViewOptions) {
    const complete = (context: CompletionContext): CompletionResult | null =>
      completionOf(context, suggest(context.state.doc.toString(), context.pos))
    const extensions = [
      lineNumbers(),
      lintGutter(),
      drawSelection(),
      highlightActiveLine(),
      highlightSelectionMatches(),
      bracketMatching(),
      closeBrackets(),
      autocompletion({ override: [complete], icons: false }),
      keymap.of([...KEYS, { key: 'Tab', run: acceptCompletion }]),
      languageFor(path),
      /\.jsonc?$/i.test(path) ? [] : EditorView.lineWrapping,
      syntaxHighlighting(COLORS),
      THEME,
      litLine,
      EditorState.tabSize.of(2),
      EditorView.contentAttributes.of({ 'aria-label': `Text of ${path}` }),
      EditorView.updateListener.of(({ state, transactions, docChanged, selectionSet }) => {
        if (transactions.some((made) => made.docChanged && !made.annotation(NOT_TYPED))) onType(state.doc.toString())
        if (docChanged || selectionSet) onCaret?.(state.doc.lineAt(state.selection.main.head).number)
      }),
      EditorView.domEventHandlers({
        // The browser's own Edit menu.
        beforeinput({ inputType }) {
          if (!inputType.startsWith('history')) return false
          onHistory(inputType === 'historyUndo' ? 'undo' : 'redo')
          return true
        },
      }),
    ]
    this.view = new EditorView({ parent, doc: text, extensions })
  }

  /** Follows a change that was not typed here. With `reveal`, the caret goes to it. */
  setText(text: string, reveal: boolean): void {
    const old = this.view.state.doc.toString()
    if (old === text) return
    const changes = differenceOf(old, text)
    const selection = reveal ? { anchor: changes.from + changes.insert.length } : undefined
    this.view.dispatch({ changes, selection, scrollIntoView: reveal, annotations: NOT_TYPED.of(true) })
  }

  showFaults(faults: readonly Fault[], warnings: readonly Fault[]): void {
    const { state } = this.view
    const diagnostics = [...faults, ...warnings].map(({ line = 1, column = 1, cause }, index): Diagnostic => {
      const { from, to } = state.doc.line(Math.min(line, state.doc.lines))
      const start = Math.min(from + column - 1, to)
      const length = /^("([^"\\]|\\.)*"|[\w.-]+|.*)/.exec(state.sliceDoc(start, to))?.[0].length ?? 0
      return { from: start, to: start + length, message: cause, severity: index < faults.length ? 'error' : 'warning' }
    })
    this.view.dispatch(setDiagnostics(state, diagnostics))
  }

  /** `quietly` scrolls no more than it must, and does not raise a tablet's keyboard. */
  goToLine(line: number, quietly = false): void {
    const { doc } = this.view.state
    const { from, to } = doc.line(Math.min(line, doc.lines))
    const effects = EditorView.scrollIntoView(from, quietly ? { yMargin: 60 } : { y: 'center' })
    this.view.dispatch({ selection: { anchor: quietly ? to : from }, effects })
    if (!quietly) this.view.focus()
  }

  /** Sets one line apart, and brings it into view if it is far from the caret. */
  light(line: number | undefined): void {
    const { doc, selection } = this.view.state
    const { from } = doc.line(Math.min(line ?? 1, doc.lines))
    const isAway = line !== undefined && Math.abs(line - doc.lineAt(selection.main.head).number) > 3
    const effects = [LIGHT.of(line), ...(isAway ? [EditorView.scrollIntoView(from, { yMargin: 60 })] : [])]
    this.view.dispatch({ effects })
  }

  destroy(): void {
    this.view.destroy()
  }
}
