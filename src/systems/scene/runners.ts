import type { Row } from '../../components/define.js'
import { Owned } from '../../components/owned.js'
import { PlaybackState } from '../../components/playback.js'
import type { Core, Runner } from '../core.js'

/** A runner and its state on one entity. */
export type Running = readonly [Runner, Row]

export function runnerOn({ ecs, installed }: Core, entity: number): Running | undefined {
  for (const runner of installed.runners) {
    const state = ecs.get(entity, runner.component)
    if (state) return [runner, state]
  }
  return undefined
}

/** The oldest of the runners that this entity owns. */
export function runnerPartOf(core: Core, entity: number): Running | undefined {
  for (const part of core.ecs.of(entity, Owned).parts) {
    const running = runnerOn(core, part)
    if (running) return running
  }
  return undefined
}

/** The entity's own runner and all beneath it, outermost first. */
export function runnersWithin(core: Core, entity: number): Running[] {
  const own = runnerOn(core, entity)
  return [...(own ? [own] : []), ...core.ecs.of(entity, Owned).parts.flatMap((part) => runnersWithin(core, part))]
}

/** Puts a runner on a scene's own entity, or on a new one that another runner owns. */
export function startRunner<State extends Row>(
  core: Core,
  runner: Runner<State>,
  entity: number,
  definition: object,
): State {
  return core.ecs.add(runner.component, { entity, ...runner.start(core, definition, entity) } as State)
}

export function isScene({ ecs }: Core, entity: number): boolean {
  return ecs.has(entity, PlaybackState)
}
