import { withAccentsComposed } from './compile.js'

const LINE_ENDS = /\r\n?|\n/g
const COMMENT = /\/\/([^\r\n]*)|\/\*([\s\S]*?)(?:\*\/|$)/g
/** Stands where the compiler sees nothing, so that offsets stay those of the file. */
const UNSEEN = '\0'

/** An ink file as it was saved. The compiler's lines and columns are those of a copy without comments or separate accents. */
export class SourceFile {
  /** The text, with its comments and its BOM blanked. */
  readonly code: string
  private readonly text: string
  private readonly starts: number[]

  constructor(text: string) {
    this.text = text
    this.code = text.replace(COMMENT, (comment) => comment.replace(/[^\r\n]/g, UNSEEN)).replace(/^\uFEFF/, UNSEEN)
    this.starts = [0, ...Array.from(text.matchAll(LINE_ENDS), ({ 0: end, index }) => index + end.length)]
  }

  /** The offset of one of the compiler's places. Both count from 1. */
  offsetOf(line: number, column: number): number {
    const start = this.starts[line - 1]
    const code = this.code.slice(start, this.starts[line])
    const seen = (length: number): number => withAccentsComposed(code.slice(0, length).replaceAll(UNSEEN, '')).length
    let length = column - 1
    while (length < code.length && (seen(length) < column - 1 || seen(length + 1) === seen(length))) length++
    return start + length
  }

  /** The code between two offsets. */
  slice(from: number, to: number): string {
    return this.code.slice(from, to).replaceAll(UNSEEN, '')
  }

  /** Steps back over blanks and comments, but for a blank that a backslash keeps. */
  endOfWords(offset: number): number {
    let end = offset
    while (/[ \t\0]/.test(this.code[end - 1] ?? '') && this.code[end - 2] !== '\\') end--
    return end
  }

  /** The comments on a line, and on the lines just above it that hold nothing else. */
  commentOn(line: number): string {
    let first = line
    while (first > 1 && /^\s*\0[\s\0]*$/.test(this.code.slice(this.starts[first - 2], this.starts[first - 1]))) first--
    const comments = this.text.slice(this.starts[first - 1], this.starts[line]).matchAll(COMMENT)
    return Array.from(comments, ([, rest, block]) => (rest ?? block).trim().replace(/\s+/g, ' ')).join(' ')
  }
}
