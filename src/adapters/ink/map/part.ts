import type { Container } from '../inkjs.js'

/** Saves hold these letters, so they must never change. */
export const SECTION = 'k'
export const LINE = 'l'
export const DIRECTION = '>'
export const STATEMENT = 'x'
export const CONDITION = '?'
export const DIVERT = 'd'
/** Choices that follow one another. */
export const MENU = 'm'
export const CHOICE = '*'
/** The lines under a condition, or of an alternative. */
export const BRANCH = 'b'
export const ALTERNATIVES = 's'
/** Of a tunnel, a thread or a function. */
export const CALL = 'c'
export const LABEL = '-'

/** What a part of a story is, whatever its position. A save remembers this much of the story that made it. */
export interface Shape {
  kind: string
  /** A label, or the fingerprint of an `id` tag. */
  name: string
  /** The words of a choice or of alternatives, which a problem may have to name. Of the rest, a fingerprint. */
  text: string
  /** The fingerprint of its other tags. */
  tags: string
  /** Among its section's parts. */
  readonly index: number
  readonly parent: this | undefined
  readonly children: this[]
}

export interface Part extends Shape {
  readonly section: Section
  /** `section:index`, by which a save names it. */
  readonly ref: string
  /** Its tokens are those of `container` from `from` up to `to`. */
  readonly container: Container
  readonly from: number
  readonly to: number
  /** What ink enters and counts: of a section, a choice, a label or alternatives. */
  body?: Container
  /** True for a line or a statement that has effects and leads nowhere else, so that it can be run or left out alone. */
  acts?: boolean
  /** The temporary variable that it declares, if that calls nothing. */
  declares?: string
}

/** One thing that a part does to the game or to the story's variables. */
export interface Effect {
  readonly part: Part
  /** The fingerprint of all that it does, and that of what is left without its arguments. */
  readonly deed: string
  readonly verb: string
  /** True if it happens whenever its part runs, and can be made to happen, or be left out, by itself. */
  readonly apart: boolean
  /** As written, if it is a tag. */
  readonly tag?: string
  /** Its name, if it is a direction. */
  readonly direction?: string
}

/** A knot without its stitches, a stitch, or the top of the story. */
export interface Section {
  /** `knot`, `knot.stitch` or empty. */
  readonly name: string
  /** In the order written, each before its children. The first stands for the section itself. */
  readonly parts: Part[]
  sketch: string
  /** Of its sketch and its stitches'. No knot's name is in it, but for those that it calls. */
  hash: string
}

const depthOf = ({ parent }: Shape): number => (parent ? depthOf(parent) + 1 : 0)

/** Words as a sketch can hold them. */
export const sketchWords = (text: string): string => text.replace(/[|~\s]+/g, ' ').trim()

export function sketchOf(shapes: readonly Shape[]): string {
  const entryOf = (shape: Shape): string => [shape.kind + depthOf(shape), shape.text, shape.name, shape.tags].join('~')
  return shapes.map((shape) => entryOf(shape).replace(/~+$/, '')).join('|')
}

export function shapesIn(sketch: string): Shape[] {
  const open: Shape[] = []
  return sketch.split('|').map((entry, index) => {
    const [head, text = '', name = '', tags = ''] = entry.split('~')
    const depth = Number(head.slice(1))
    const shape: Shape = { kind: head[0], text, name, tags, index, parent: open[depth - 1], children: [] }
    shape.parent?.children.push(shape)
    open[depth] = shape
    return shape
  })
}
