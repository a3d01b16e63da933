import { Aside, OutlastsArrival, PlaybackRequest } from '../../components/playback.js'
import { Foreground } from '../../components/playback-view.js'
import type { Core } from '../core.js'
import { chainWithinTick } from '../schedule.js'
import { releaseSceneHolds, takeSceneHolds } from './create.js'

/** The scene gives the game back, and lives on without its holds until it asks to return. */
export function standAside(core: Core, scene: number): void {
  releaseSceneHolds(core, scene)
  core.ecs.add(Aside, { entity: scene, returning: false })
  core.ecs.add(OutlastsArrival, { entity: scene })
}

/** Runs before the next in line begins, so that a scene which has stood aside goes first. */
export function returnScenes(core: Core): void {
  const { ecs } = core
  for (const { entity, returning } of ecs.query(Aside)) {
    const mustWait =
      core.screen.loading || (ecs.of(entity, PlaybackRequest).foreground && ecs.query(Foreground).length > 0)
    if (!returning || mustWait) continue
    ecs.remove(entity, Aside)
    ecs.remove(entity, OutlastsArrival)
    takeSceneHolds(core, entity)
    chainWithinTick(core)
  }
}
