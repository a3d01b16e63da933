/** Begins each line and choice that `editScript` inserts. */
export const INSERTED = 'Inserted'
const RENAMED_KNOTS = 10

const CHOICE = /^(\s*(?:[*+]\s*)+)\S/
/** Prose that nothing joins to another line. */
const PLAIN_LINE = /^\s*["A-Z][^{}]*[.?!"]\s*$/
const KNOT = /^\s*={2,}\s*(?!\s|=|function\b)(\w+)/gm

export interface EditedScript {
  readonly source: string
  readonly lines: number
  readonly choices: number
  /** From each old name to the new. */
  readonly knots: ReadonlyMap<string, string>
}

/** Inserts a line after about a third of the lines and a choice before a third of the choices, and renames ten knots. */
export function editScript(original: string, random: () => number): EditedScript {
  let [lines, choices] = [0, 0]
  // A new choice would keep a fallback from ever being taken, so the same choices could not be made in both scripts.
  const knots = original.split(/^(?=\s*=)/m).map((knot) => {
    const hasFallback = /^\s*([*+]\s*)+(\(\w+\)\s*)?(\{.*\}\s*)?->/m.test(knot)
    return knot.replace(/^.*$/gm, (line) => {
      const [, bullets] = line.match(CHOICE) ?? []
      if (random() > 1 / 3) return line
      if (bullets && !hasFallback) return `${bullets}[${INSERTED} choice ${++choices}] -> END\n${line}`
      return PLAIN_LINE.test(line) && !/<>|->/.test(line) ? `${line}\n${INSERTED} line ${++lines}.` : line
    })
  })
  // Names with an underscore, which no prose has. The first ones, which most readings reach.
  const names = [...original.matchAll(KNOT)].map(([, name]) => name).filter((name) => name.includes('_'))
  const renamed = new Map(names.slice(0, RENAMED_KNOTS).map((name, index) => [name, `renamed_${index}`]))
  const source = knots.join('').replace(/\w+/g, (word) => renamed.get(word) ?? word)
  return { source, lines, choices, knots: renamed }
}
