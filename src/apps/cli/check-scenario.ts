import type { OpenPack } from '../../testing/check/pack/open.js'
import { HZ, SETTINGS } from '../../testing/check/session.js'
import type { Performance } from '../../testing/check/stage.js'
import type { Scenario, TimedStep } from '../../testing/scenario.js'

/** The check's stand-in game and its moves, for `cradl simulate`. `content` is the pack's path from the scenario's folder. */
export function scenarioOf(
  pack: OpenPack,
  content: string,
  { play, steps, ticks }: Performance,
  meta: unknown,
): Scenario {
  const cast: TimedStep[] = Array.from(pack.actors, (name) => ({ tick: 0, do: 'bind', entity: `the ${name}`, name }))
  const commands = (pack.content.commands ?? []).map((name): TimedStep => ({ tick: 0, do: 'command', name }))
  const functions = [...pack.charts].flatMap(([path, { needs }]) =>
    needs.length > 0 ? [[path, Object.fromEntries(needs.map((name) => [name, 0]))]] : [],
  )
  return {
    version: 1,
    content,
    meta,
    settings: { ...SETTINGS, storySeed: play.start.seed, waitForVisuals: false },
    functions: functions.length > 0 ? Object.fromEntries(functions) : undefined,
    hz: HZ,
    seconds: ticks / HZ,
    steps: [{ tick: 0, do: 'possess' }, ...cast, ...commands, ...steps],
  }
}
