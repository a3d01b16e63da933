import type { CutsceneDefinition } from '../../assets/pack.js'
import { Cast, Role } from '../../components/cast.js'
import { Owned } from '../../components/owned.js'
import { Hurried, PlaybackRequest, PlaybackState, Preload, requestKey } from '../../components/playback.js'
import { QueuedCutscene } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import { checkNumber, checkPositive, refuse } from '../checks.js'
import type { Core } from '../core.js'
import type { PlayOptions, RehearseOptions } from '../core-actions.js'
import { speakIn } from '../language/language.js'
import { chainWithinTick } from '../schedule.js'
import { asRoles, type Roles } from '../stage/bindings.js'
import { assignRole, givenRoles } from '../stage/roles.js'
import { entityOf } from '../world/actors.js'
import { bookmarkFor, discard, resumeFrom } from './bookmarks.js'
import { beginOrQueue, beginScene, createScene } from './create.js'
import { endScene } from './end.js'
import { needsOf, OwnLoader, unload } from './files.js'
import type { PlaybackHandle } from './handle.js'
import { cutsceneId, cutsceneNamed, cutscenePreset, type Preset, rehearsalPreset, runnerFor } from './presets.js'
import { runnerOn } from './runners.js'
import { Ticket } from './ticket.js'

/** Starts a cutscene for the handle to follow, or has it follow the one that is already under way. */
export function play(core: Core, name: string, options: PlayOptions<unknown> = {}, handle?: PlaybackHandle): number {
  const { ecs } = core
  const preset = presetFor(core, name, options)
  const roles = checkOptions(core, options)
  // A trigger that fires on every tick must not line the same cutscene up again and again.
  const running = underWay(core, preset, roles)
  if (running !== undefined) {
    handle?.follow(ecs.of(running, Ticket))
    return running
  }
  const scene = createPlay(core, preset, roles, options, handle)
  if (ecs.of(scene, PlaybackState).outcome) return scene
  beginOrQueue(core, scene)
  if (core.mail.publishing && !ecs.has(scene, QueuedCutscene)) chainWithinTick(core)
  return scene
}

export function presetFor(core: Core, name: string, options?: PlayOptions<unknown>): Preset {
  const id = cutsceneId(core, name)
  const definition = cutsceneNamed(core, id) as CutsceneDefinition
  // The feature that tells stories may come into use before the next tick.
  if (!runnerFor(core, definition) && !definition.story) refuse('cutscene', id, 'names neither a sequence nor a story')
  return cutscenePreset(core, id, definition, options)
}

/** Makes the scene of one play: from its bookmark if it has one, and ended already if it was to be seen only once. */
export function createPlay(
  core: Core,
  preset: Preset,
  roles: Roles,
  options: PlayOptions<unknown> = {},
  handle?: PlaybackHandle,
  entity = takePreloaded(core, preset.id),
): number {
  const isSpent = preset.definition.cadence === 'once' && hasHadItsPlay(core, preset.id)
  const scene = createScene(core, preset, handle, entity)
  const bookmark = bookmarkFor(core, preset, roles)
  if (bookmark) core.ecs.despawn(bookmark.entity)
  if (bookmark && (options.restart || isSpent)) discard(core, bookmark.scene)
  if (isSpent) endScene(core, scene, 'seen')
  else if (bookmark && !options.restart) {
    resumeFrom(core, scene, bookmark.scene)
    Object.assign(core.ecs.of(scene, PlaybackState), { playedAgain: !bookmark.owed, owed: bookmark.owed })
  } else seekToStart(core, scene, options)
  applyOptions(core, scene, roles, options)
  return scene
}

/** One that is under way counts, or else a slow reader would get it twice. */
function hasHadItsPlay({ ecs, player }: Core, id: string): boolean {
  const isUnderWay = (request: PlaybackRequest): boolean =>
    request.kind === 'cutscene' && request.id === id && !ecs.of(request.entity, PlaybackState).outcome
  return player.seen.has(`cutscene:${id}`) || ecs.query(PlaybackRequest).some(isUnderWay)
}

export function rehearse(
  core: Core,
  cutscene: CutsceneDefinition,
  options: RehearseOptions<unknown> = {},
  handle?: PlaybackHandle,
): number {
  const { ecs } = core
  if (typeof cutscene !== 'object' || cutscene === null) refuse('cutscene', cutscene, 'must be a definition')
  const preset = rehearsalPreset(core, cutscene)
  const roles = checkOptions(core, options)
  const scene = createScene(core, preset, handle)
  ecs.add(Sandboxed, { entity: scene, audience: options.onEvent ?? (() => {}) })
  if (options.language !== undefined) speakIn(core, scene, options.language)
  if (options.loader) ecs.add(OwnLoader, { entity: scene, loader: options.loader })
  if (options.paused) ecs.of(scene, PlaybackState).pauses.add('host')
  seekToStart(core, scene, options)
  applyOptions(core, scene, roles, options)
  beginScene(core, scene)
  core.screen.protected = true
  return scene
}

function checkOptions(core: Core, { bindings, from = 0, rate = 1 }: PlayOptions<unknown>): Roles {
  const roles = asRoles(core, bindings)
  checkNumber('starting time', from, 0)
  checkPositive('rate', rate)
  return roles
}

function seekToStart(core: Core, scene: number, { from, fireSkipped = false }: PlayOptions<unknown>): void {
  const running = from ? runnerOn(core, scene) : undefined
  if (from && running) running[0].seek?.(core, running[1], from, fireSkipped)
}

function applyOptions(core: Core, scene: number, roles: Roles, { rate }: PlayOptions<unknown>): void {
  if (rate !== undefined) core.ecs.of(scene, PlaybackState).rate = rate
  for (const [name, actor] of roles) assignRole(core, scene, name, actor)
}

/** The entity that `preload` has kept the cutscene's files on. Any that failed is asked for again. */
function takePreloaded(core: Core, id: string): number | undefined {
  const [preload] = core.ecs.find(Preload, id)
  if (!preload) return undefined
  core.ecs.remove(preload.entity, Preload)
  if (needsOf(core, preload.entity).some(({ load }) => load?.status === 'failed')) unload(core, preload.entity)
  return preload.entity
}

/** A request repeats another when it has the same cutscene, and the same key or else the same actors. */
export function underWay(core: Core, { id, key }: Preset, roles: Roles): number | undefined {
  const { ecs } = core
  const namesakes = ecs.find(PlaybackRequest, requestKey('cutscene', id, key))
  const isOpen = (scene: number): boolean =>
    !ecs.of(scene, PlaybackState).outcome && !ecs.has(scene, Hurried) && ecs.of(scene, Owned).owner === null
  if (key !== null || roles.length === 0) {
    for (const { entity } of namesakes)
      if (isOpen(entity) && (key !== null || hasRoles(core, entity, roles))) return entity
    return undefined
  }
  // A thousand doors share a cutscene, and each plays in few.
  const candidates = ecs.get(entityOf(core, roles[0][1]), Role)?.scenes ?? []
  return [...candidates].find(
    (scene) => namesakes.has(ecs.of(scene, PlaybackRequest)) && isOpen(scene) && hasRoles(core, scene, roles),
  )
}

function hasRoles(core: Core, scene: number, roles: Roles): boolean {
  const own = core.ecs.of(scene, Cast).roles
  return (
    givenRoles(core, scene).length === roles.length &&
    roles.every(([name, actor]) => own.has(name) && own.get(name)?.entity === entityOf(core, actor))
  )
}
