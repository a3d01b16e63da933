import { directionsIn } from '../../../assets/story/direction.js'
import type { DirectionCall, StoryLine } from '../../../assets/story/port.js'
import { type Arguments, readArguments, usageOf } from '../../../assets/story/signature.js'
import { ownValue } from '../../../common/maps.js'
import { DIRECTIONS } from '../../../systems/directions/table.js'

export const callOf = (line: StoryLine | undefined): DirectionCall | undefined => line && directionsIn(line)?.[0]

/** Undefined for a command of the game's, and for a direction that is not written as it must be. */
export function argumentsOf(call: DirectionCall): Arguments | undefined {
  const signature = ownValue(DIRECTIONS, call.name)
  try {
    return signature && readArguments(call, signature)
  } catch {
    return undefined
  }
}

/** By name, whether directions have it act. The rest are only places. They are in the order of their first mention. */
export function castOf(lines: readonly StoryLine[]): Map<string, boolean> {
  const cast = new Map<string, boolean>()
  for (const call of lines.flatMap((line) => callOf(line) ?? [])) {
    const { actor, place, via, others = {} } = argumentsOf(call) ?? {}
    for (const name of [actor, place, ...(Array.isArray(via) ? via : []), ...Object.values(others as Arguments)])
      if (typeof name === 'string' && !name.includes('{')) cast.set(name, cast.get(name) || name === actor)
  }
  return cast
}

export interface Vocabulary {
  readonly commands: readonly string[]
  /** Of actors and marks. */
  readonly names: readonly string[]
  /** What completion offers for the line's last word. */
  readonly offered: readonly string[]
}

/** What a direction that is still being typed lacks. Undefined for a whole one, and for any other line. */
export function lackOf(line: StoryLine, { commands, names, offered }: Vocabulary): string | undefined {
  const call = /^>>?$/.test(line.text) ? callOf({ text: '>>>', tags: [] }) : callOf(line)
  if (!call || commands.some((command) => command.toLowerCase() === call.name)) return undefined
  const signature = ownValue(DIRECTIONS, call.name)
  const begun = [...Object.keys(DIRECTIONS), ...commands].filter((name) => name.startsWith(call.name))
  if (!signature) return begun.length > 0 ? `${begun.slice(0, 4).join(', ')}…` : undefined
  if (!argumentsOf(call)) return usageOf(call.name, signature)
  const begins = (word: string, all: readonly string[]): boolean =>
    !all.includes(word) && all.some((whole) => whole.startsWith(word))
  // A number by itself is the start of a point.
  const hasHalfAName = [...castOf([line]).keys()].some((name) => begins(name, names) || /^[-\d.]+$/.test(name))
  return hasHalfAName || begins(line.text.replace(/.*[\s=]/, ''), offered) ? usageOf(call.name, signature) : undefined
}
