import { StreamLanguage, type StreamParser, type StringStream } from '@codemirror/language'
import type { Extension } from '@codemirror/state'

type Rule = readonly [pattern: RegExp, token: string | null, where?: 'line start']
interface State {
  inComment: boolean
}

const CODE_COMMENTS = { commentTokens: { line: '//', block: { open: '/*', close: '*/' } } }

const JSONC: readonly Rule[] = [
  [/^"([^"\\]|\\.)*"(?=\s*:)/, 'propertyName'],
  [/^"([^"\\]|\\.)*"?/, 'string'],
  [/^-?\d[\d.eE+-]*/, 'number'],
  [/^(true|false|null)\b/, 'keyword'],
]

const INK: readonly Rule[] = [
  [/^=+.*/, 'heading', 'line start'],
  [/^(INCLUDE|VAR|CONST|LIST|EXTERNAL)\b|^~/, 'keyword', 'line start'],
  [/^([*+]\s*)+|^(-(?!>)\s*)+/, 'keyword', 'line start'],
  [/^\p{L}[\p{L}\p{N} ]{0,30}:(?=\s)/u, 'string', 'line start'],
  [/^>>>((?!\/[/*]|->)[^#{}|])*/, 'operator'],
  [/^(->|<-)\s*[\p{L}\p{N}_.]*/u, 'number'],
  [/^#[^#\]]*/, 'meta'],
  [/^[{}[\]|]|^<>/, 'keyword'],
  [/^\\.|^[\p{L}\p{N}]+/u, null],
]

const SUBTITLES: readonly Rule[] = [
  [/^(WEBVTT|NOTE|STYLE|REGION)\b.*|^\d+$/, 'comment', 'line start'],
  [/^[\d:.,]+\s*-->.*/, 'number', 'line start'],
  [/^<[^>]*>/, 'string'],
]

function tokenOf(stream: StringStream, rules: readonly Rule[]): string | null {
  const atStart = stream.pos <= stream.indentation()
  const rule = rules.find(([pattern, , where]) => (atStart || !where) && stream.match(pattern))
  if (!rule) stream.next()
  return rule?.[1] ?? null
}

/** CodeMirror's own JSON language takes no comments, which our files may have. */
function withComments(rules: readonly Rule[], brackets: string[]): StreamParser<State> {
  return {
    languageData: { ...CODE_COMMENTS, closeBrackets: { brackets } },
    startState: () => ({ inComment: false }),
    token(stream, state) {
      if (stream.eatSpace()) return null
      if (!state.inComment && stream.match(/^\/\/.*/)) return 'comment'
      if (!state.inComment && !stream.match('/*')) return tokenOf(stream, rules)
      state.inComment = !stream.match(/^.*?\*\//)
      if (state.inComment) stream.skipToEnd()
      return 'comment'
    },
  }
}

export function languageFor(path: string): Extension {
  if (/\.(vtt|srt)$/i.test(path)) return StreamLanguage.define({ token: (stream) => tokenOf(stream, SUBTITLES) })
  return StreamLanguage.define(
    /\.ink$/i.test(path) ? withComments(INK, ['{', '[']) : withComments(JSONC, ['{', '[', '"']),
  )
}
