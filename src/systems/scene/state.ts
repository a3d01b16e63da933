import { Owned } from '../../components/owned.js'
import { Aside, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { Foreground } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'

/** The scene that a runner, or anything else that a scene owns, is a part of. */
export function sceneOf({ ecs }: Core, entity: number): number {
  let scene = entity
  while (!ecs.has(scene, PlaybackState)) scene = ecs.of(scene, Owned).owner as number
  return scene
}

/** The outermost scene, where one plays as a part of another. */
export function rootOf({ ecs }: Core, entity: number): number {
  let root = entity
  for (let owner: number | null = entity; owner !== null; owner = ecs.of(owner, Owned).owner) root = owner
  return root
}

export function stateOf(core: Core, entity: number): PlaybackState {
  return core.ecs.of(sceneOf(core, entity), PlaybackState)
}

export function foregroundScene({ ecs }: Core): number | undefined {
  return ecs.query(Foreground)[0]?.entity
}

export function hasStarted({ phase }: PlaybackState): boolean {
  return phase === 'playing' || phase === 'fadingOut' || phase === 'blendingOut'
}

/** Playing, with no outcome settled. */
export function isPlaying({ phase, outcome }: PlaybackState): boolean {
  return phase === 'playing' && outcome === null
}

/** True while its runners may move. */
export function isRunning(state: PlaybackState): boolean {
  return state.rolling && isPlaying(state) && state.pauses.size === 0
}

export function isSandboxed(core: Core, entity: number): boolean {
  return core.ecs.has(rootOf(core, entity), Sandboxed)
}

/** Whether somebody watches it and answers it: the player, or else an author in a tool. */
export function isAttended(core: Core, entity: number): boolean {
  const root = rootOf(core, entity)
  return core.ecs.of(root, PlaybackRequest).foreground || core.ecs.has(root, Sandboxed)
}

/** Standing aside for the game, or paused under a sandboxed scene, which then has the screen to itself. */
export function isSetAside({ ecs }: Core, scene: number): boolean {
  if (ecs.has(scene, Aside)) return true
  if (ecs.query(Sandboxed).length === 0 || ecs.has(scene, Sandboxed)) return false
  return Boolean(ecs.get(scene, PlaybackState)?.pauses.size)
}

export function sceneNameOf({ kind, id }: PlaybackRequest): string {
  return `${kind}:${id}`
}

export function isSkippable({ player }: Core, request: PlaybackRequest): boolean {
  return (
    request.foreground &&
    (request.skippable === 'seen' ? player.completed.has(sceneNameOf(request)) : request.skippable)
  )
}
