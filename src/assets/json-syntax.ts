import { type ParseError, printParseErrorCode, visit } from 'jsonc-parser'
import type { SyntaxFault } from './json-scan.js'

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

const MOST_FAULTS = 100
const STOP = new Error('stop')

/** Words what is wrong with text that `JSON.parse` refused. None, if it holds no value at all. */
export function syntaxFaults(text: string): SyntaxFault[] {
  const faults: SyntaxFault[] = []
  const onError = (error: ParseError['error'], offset: number, length: number): void => {
    faults.push({ offset, cause: `invalid JSON: ${explain({ error, offset, length }, text)}` })
    // The parser recovers well from a missing comma. After any other error, the rest are its echoes.
    if (printParseErrorCode(error) !== 'CommaExpected' || faults.length === MOST_FAULTS) throw STOP
  }
  try {
    visit(text, { onError }, { allowTrailingComma: true, allowEmptyContent: true })
  } catch (error) {
    if (error !== STOP) throw error
  }
  return faults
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
