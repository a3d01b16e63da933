import { count } from '../../../common/count.js'
import type { Mark } from './marks.js'
import type { Spot } from './structure.js'

export const nameOfKnot = (name: string): string => name || 'The top'
export const nameOfSpot = ({ depth, knot, text }: Spot): string =>
  depth === 0 ? nameOfKnot(knot) : text || 'Otherwise'
export const sentence = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1)

/** What the check says of a spot, a phrase for each thing. */
export function remarksOn(mark: Mark | undefined): string[] {
  const causes = mark?.found.flatMap(({ kind, cause }) => (kind === 'unreached' ? [] : sentence(cause))) ?? []
  return mark?.missed
    ? [...causes, mark.shut ? 'Never offered' : `${count(mark.missed, 'line')} never reached`]
    : causes
}
