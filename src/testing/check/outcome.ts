import { formatPlace } from '../../assets/document.js'
import { isRecord } from '../../assets/fields.js'
import type { Effect, Happening, Play, Trouble } from './play.js'

type Path = readonly (string | number)[]

const TOLERANCE = 1e-6
const MOST_CHARACTERS = 60

const show = (value: unknown): string => {
  const text = JSON.stringify(value) ?? 'missing'
  return text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text
}
const timesOf = (count: number): string => ['never', 'once', 'twice'][count] ?? `${count} times`
const valueAt = (value: unknown, path: Path): unknown => path.reduce((inner, step) => Object(inner)[step], value)

/** The first place at which two JSON values differ. Numbers may differ by what another frame rate would round. */
export function pathOfDifference(a: unknown, b: unknown): Path | undefined {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) > TOLERANCE ? [] : undefined
  const areLists = Array.isArray(a) && Array.isArray(b) && a.length === b.length
  if (!areLists && !(isRecord(a) && isRecord(b))) return JSON.stringify(a) === JSON.stringify(b) ? undefined : []
  for (const key of new Set([...Object.keys(a as object), ...Object.keys(b as object)])) {
    const inner = pathOfDifference(valueAt(a, [key]), valueAt(b, [key]))
    if (inner) return [areLists ? Number(key) : key, ...inner]
  }
  return undefined
}

export function countsOf(effects: readonly Omit<Effect, keyof Happening>[]): Map<string, number> {
  const counts = new Map<string, number>()
  for (const { name, isCosmetic } of effects) if (!isCosmetic) counts.set(name, (counts.get(name) ?? 0) + 1)
  return counts
}

export const describeCount = (name: string, got: number, due: number): string =>
  got === 0
    ? `${name} is lost`
    : `${name} happens ${timesOf(got)}, and not ${timesOf(due)}`.replace(', and not never', ', and should not')

export const describeValue = (name: string, got: unknown, due: unknown): string =>
  `${name} ends as ${show(got)}, and not ${show(due)}`

function effectDifference(watched: Play, other: Play): Trouble | undefined {
  const [due, got] = [countsOf(watched.effects), countsOf(other.effects)]
  const effect = [...watched.effects, ...other.effects].find(({ name }) => due.get(name) !== got.get(name))
  return (
    effect && { ...effect, cause: describeCount(effect.name, got.get(effect.name) ?? 0, due.get(effect.name) ?? 0) }
  )
}

function stateDifference(watched: Play, other: Play): Trouble | undefined {
  const [due, got] = [watched, other].map(({ states }) => JSON.parse(states.at(-1)?.state ?? 'null'))
  const path = pathOfDifference(due, got)
  if (!path) return undefined
  const [dueChanges, gotChanges] = [watched, other].map(({ states }) =>
    states
      .map((change) => ({ ...change, value: show(valueAt(JSON.parse(change.state), path)) }))
      .filter(({ value }, index, all) => value !== all[index - 1]?.value),
  )
  // A change that one play has and the other lacks, or else the first to give another value.
  const unmatched = (changes: typeof dueChanges, others: typeof dueChanges): Happening | undefined => {
    const places = others.map(({ at }) => JSON.stringify(at))
    return changes.find(({ at }) => {
      const index = places.indexOf(JSON.stringify(at))
      return index < 0 || !places.splice(index, 1)
    })
  }
  const { at, picks } =
    unmatched(dueChanges, gotChanges) ??
    unmatched(gotChanges, dueChanges) ??
    dueChanges.find(({ value }, index) => value !== gotChanges[index].value) ??
    dueChanges[0]
  const name = `the game's ${path.length > 0 ? formatPlace(path) : 'state'}`
  return { at, picks, cause: describeValue(name, valueAt(got, path), valueAt(due, path)) }
}

function keptDifference(watched: Play, other: Play): Trouble | undefined {
  for (const [name, where] of [...watched.kept, ...other.kept]) {
    const [due, got] = [watched.kept.get(name)?.value, other.kept.get(name)?.value]
    if (pathOfDifference(due, got)) return { ...where, cause: describeValue(`the kept ${name}`, got, due) }
  }
  return undefined
}

function variableDifference(watched: Play, other: Play): Trouble | undefined {
  const got = new Map(Array.from(other.variables, ([{ id }, value]) => [id, value]))
  for (const [{ id, variable }, due] of watched.variables) {
    if (!variable || !got.has(id) || !pathOfDifference(due, got.get(id))) continue
    return { ...watched.writtenAt(id), cause: describeValue(`the variable "${variable.name}"`, got.get(id), due) }
  }
  return undefined
}

function choiceDifference(watched: Play, other: Play): Trouble | undefined {
  const offered = ({ picks }: Play, index: number): string => show(picks[index]?.among.map(({ text }) => text) ?? [])
  const keys = ({ picks }: Play, index: number): string => String(picks[index]?.among.map(({ key }) => key))
  const picks = [...watched.picks, null].findIndex((_, index) => keys(watched, index) !== keys(other, index))
  if (picks < 0 && other.finished) return undefined
  const at = (watched.picks[picks] ?? other.picks[picks])?.offer?.at ?? { file: watched.scene.file }
  if (picks < 0) return { at, picks: other.picks.length, cause: 'the scene does not come to its end' }
  return { at, picks, cause: `the choices are ${offered(other, picks)}, and not ${offered(watched, picks)}` }
}

/** How another play of a scene, with the same choices, came out otherwise than one that was watched to its end. */
export function differenceOf(watched: Play, other: Play, wasLeft: boolean): Trouble | undefined {
  // A player who leaves is not moved, and where others walk to may follow from that.
  const placesDiffer = wasLeft && [...watched.kept.keys()].some((name) => name.startsWith('Player.'))
  return (
    other.troubles[0] ??
    choiceDifference(watched, other) ??
    effectDifference(watched, other) ??
    (placesDiffer ? undefined : (keptDifference(watched, other) ?? stateDifference(watched, other))) ??
    variableDifference(watched, other)
  )
}
