import { type ParseError, printParseErrorCode } from 'jsonc-parser'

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

/** Words one of the parser's errors for an author. */
export function explainSyntax({ error, offset, length }: ParseError, text: string): string {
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
