/** A story's includes and knots. It goes by lines, so it works on a story that does not compile. */

const INCLUDE = /^(\uFEFF?[ \t]*INCLUDE[ \t]+)([^\r\n]*\S)/gm

export function includesIn(text: string): string[] {
  return Array.from(text.matchAll(INCLUDE), (match) => match[2])
}

export function replaceIncludes(text: string, replace: (file: string) => string): string {
  return text.replace(INCLUDE, (_, lead: string, file: string) => lead + replace(file))
}

/** Knots, and stitches as `knot.stitch`. */
export function knotsIn(text: string): string[] {
  let knot = ''
  return Array.from(text.matchAll(/^\uFEFF?[ \t]*(=+)[ \t]*(function[ \t]+)?([\p{L}\p{N}_]+)/gmu)).flatMap(
    ([, marks, isFunction, name]) => {
      if (marks.length > 1) knot = name
      return isFunction ? [] : marks.length > 1 ? name : `${knot}.${name}`
    },
  )
}
