import type { Node } from 'jsonc-parser'

/** The white space and comments that go with one member of an object or array. */
export interface Trivia {
  /** From the line above down to the member. */
  readonly lead: string
  readonly beforeComma: string
  /** The comments that end the member's line. */
  readonly tail: string
}

export interface Gaps {
  /** The comments that end the opening bracket's line. */
  readonly opening: string
  readonly members: readonly Trivia[]
  readonly closing: string
  readonly trailingComma: boolean
}

const COMMENT = String.raw`//[^\r\n]*|/\*[^]*?\*/`
const TOKENS = new RegExp(String.raw`${COMMENT}|\r\n|[^]`, 'g')

export function breaksLine(text: string): boolean {
  return /^[ \t]*[\r\n]/.test(text)
}

export function hasComment(trivia: string): boolean {
  return trivia.trim() !== ''
}

/** Cuts the text between two members, which holds only white space, comments and at most one comma. */
function cut(gap: string): { comma: boolean; beforeComma: string; tail: string; rest: string } {
  const tokens: string[] = gap.match(TOKENS) ?? []
  const comma = tokens.indexOf(',')
  const after = tokens.slice(comma + 1)
  const lineEnd = Math.max(0, after.findIndex(breaksLine))
  return {
    comma: comma >= 0,
    beforeComma: tokens.slice(0, Math.max(0, comma)).join(''),
    tail: after.slice(0, lineEnd).join(''),
    rest: after.slice(lineEnd).join(''),
  }
}

export function gapsOf(text: string, container: Node): Gaps {
  const children = container.children ?? []
  const starts = [container.offset + 1, ...children.map((child) => child.offset + child.length)]
  const cuts = starts.map((start, index) =>
    cut(text.slice(start, children[index]?.offset ?? container.offset + container.length - 1)),
  )
  const last = cuts[children.length]
  return {
    opening: cuts[0].tail,
    members: children.map((_, index) => ({ ...cuts[index + 1], lead: cuts[index].rest })),
    closing: last.rest,
    trailingComma: last.comma,
  }
}
