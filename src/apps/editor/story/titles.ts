const TITLE = /^\s*(=+)\s*(function\s+)?([\p{L}\p{N}_]+)\s*(\(\s*[^\s)])?/u

export interface Title {
  /** `knot` or `knot.stitch`. */
  readonly name: string
  /** From 1. */
  readonly line: number
  readonly isFunction: boolean
  readonly hasParameters: boolean
}

/** Where a file's knots, stitches and functions begin. It goes by lines, so it works on a story that does not compile. */
export function titlesIn(text: string): Title[] {
  const code = text.normalize().replace(/\/\/.*|\/\*[\s\S]*?(\*\/|$)/g, (comment) => comment.replace(/./g, ''))
  let knot = ''
  return code.split(/\r\n?|\n/).flatMap((row, index) => {
    const [, marks, keyword, name, parameter] = TITLE.exec(row) ?? []
    if (!marks) return []
    if (marks !== '=') knot = name
    return {
      name: marks === '=' && knot ? `${knot}.${name}` : name,
      line: index + 1,
      isFunction: Boolean(keyword),
      hasParameters: Boolean(parameter),
    }
  })
}
