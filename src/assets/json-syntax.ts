import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'

export const MAX_DEPTH = 64

export interface SyntaxFault {
  readonly offset: number
  readonly cause: string
}

const CAUSES: Readonly<Record<string, string>> = {
  InvalidNumberFormat: 'this is not a number',
  PropertyNameExpected: 'expected a key in double quotes',
  ValueExpected: 'expected a value',
  ColonExpected: 'expected ":" after the key',
  CommaExpected: 'a comma is missing before this',
  CloseBraceExpected: 'a closing "}" is missing',
  CloseBracketExpected: 'a closing "]" is missing',
  EndOfFileExpected: 'text follows the end of the JSON',
  UnexpectedEndOfComment: 'this comment is never closed',
  UnexpectedEndOfString: 'this string is not closed on its line',
  UnexpectedEndOfNumber: 'this number is cut short',
  InvalidUnicode: 'a "\\u" in this string needs four hex digits',
  InvalidEscapeCharacter: 'a "\\" in this string starts no escape. Separate folders with "/"',
  InvalidCharacter: 'this string holds a raw tab or control character',
}

/** Parses JSON with comments and trailing commas. The tree is to be trusted only when there is no fault. */
export function parseSyntax(text: string): { readonly root?: Node; readonly faults: readonly SyntaxFault[] } {
  const tooDeep = findExcessDepth(text)
  if (tooDeep !== undefined) {
    return { faults: [{ offset: tooDeep, cause: `nested deeper than the limit of ${MAX_DEPTH} levels` }] }
  }
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true, allowEmptyContent: true })
  // The parser recovers well from a missing comma. After any other error, the rest are its echoes.
  const last = errors.findIndex(({ error }) => printParseErrorCode(error) !== 'CommaExpected')
  const certain = last < 0 ? errors : errors.slice(0, last + 1)
  return {
    root,
    faults: certain.map((error) => ({ offset: error.offset, cause: `invalid JSON: ${explain(error, text)}` })),
  }
}

/** jsonc-parser recurses, and would overflow the stack on very deep nesting. */
function findExcessDepth(text: string): number | undefined {
  const scanner = createScanner(text, true)
  // A stray closer must not count: the parser skips it and stays as deep as it was.
  const closers: string[] = []
  for (scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const first = text[scanner.getTokenOffset()]
    if (first === '{' || first === '[') closers.push(first === '{' ? '}' : ']')
    else if (first === closers.at(-1)) closers.pop()
    if (closers.length > MAX_DEPTH) return scanner.getTokenOffset()
  }
  return undefined
}

function explain({ error, offset, length }: ParseError, text: string): string {
  const known = CAUSES[printParseErrorCode(error)]
  if (known) return known
  const found = text.slice(offset, offset + Math.min(length, 30))
  if (/^(<{7}|={7}|>{7})/.test(found)) return 'a merge conflict is unresolved here'
  if (/^(NaN|Infinity)$/.test(found)) return `${found} is not a number that JSON can hold`
  const invisible = /[\p{Z}\p{C}]/u.exec(found)?.[0].codePointAt(0)
  if (invisible !== undefined) {
    return `an invisible character, U+${invisible.toString(16).toUpperCase().padStart(4, '0')}, stands here`
  }
  return `unexpected ${found}${/^[\p{L}'‘“„]/u.test(found) ? '. Keys and text need straight double quotes' : ''}`
}
