import type { CutsceneDefinition } from '../../assets/pack.js'
import { checkName, checkNumber, checkPositive, idIn } from '../checks.js'
import type { PlayOptions, RehearseOptions } from '../core-actions.js'
import type { Runtime } from '../runtime.js'
import { entityOf } from '../world/host-actors.js'
import { checkBinding } from './bindings.js'
import { assignRole } from './cast.js'
import type { PlaybackEntry } from './entry.js'
import type { PlaybackHandle } from './handle.js'
import { identityOf, listIdentity } from './identity.js'
import { cutsceneRequest, rehearsalRequest } from './presets.js'
import { chainWithinTick, requestPlayback } from './request.js'

/** Starts a cutscene for the handle to follow, or has it follow the one that is already under way. */
export function play(
  runtime: Runtime,
  name: string,
  options: PlayOptions<unknown> = {},
  handle?: PlaybackHandle,
): PlaybackEntry {
  const { cutscenes = {} } = runtime.content
  const id = idIn('cutscene', name, cutscenes)
  const preset = cutsceneRequest(id, cutscenes[id], options)
  checkOptions(runtime, options)
  const cast = Object.entries(options.bindings ?? {}).map(
    ([name, actor]) => [name.normalize(), entityOf(runtime, actor)] as const,
  )
  // A trigger that fires on every tick must not line the same cutscene up again and again.
  const running = runtime.byIdentity.get(identityOf(id, preset.key, cast))
  if (running && !running.state.outcome) {
    handle?.follow(running)
    return running
  }
  const entry = requestPlayback(runtime, preset, handle)
  applyOptions(runtime, entry, options)
  listIdentity(runtime, entry)
  if (runtime.publishing && !runtime.tables.QueuedCutscene.get(entry.request.entity)) chainWithinTick(runtime)
  return entry
}

export function playCutscene(runtime: Runtime, id: string, options?: { readonly tag?: string }): void {
  play(runtime, id, { tag: options?.tag })
}

export function rehearse(
  runtime: Runtime,
  cutscene: CutsceneDefinition,
  options: RehearseOptions<unknown> = {},
  handle?: PlaybackHandle,
): PlaybackEntry {
  const preset = rehearsalRequest(cutscene)
  checkOptions(runtime, options)
  const entry = requestPlayback(runtime, preset, handle, options.loader)
  applyOptions(runtime, entry, options)
  if (options.paused) entry.playhead.pauses.add('host')
  return entry
}

function checkOptions(runtime: Runtime, { bindings = {}, from = 0, rate = 1, key }: PlayOptions<unknown>): void {
  for (const [name, actor] of Object.entries(bindings)) checkBinding(runtime, actor, name)
  checkNumber('starting time', from, 0)
  checkPositive('rate', rate)
  if (key !== undefined) checkName('key', key)
}

function applyOptions(runtime: Runtime, entry: PlaybackEntry, options: PlayOptions<unknown>): void {
  const { bindings = {}, from = 0, rate = 1, fireSkipped = false } = options
  entry.playhead.time = from
  entry.playhead.rate = rate
  entry.cursor.firesSkipped = fireSkipped
  for (const [name, actor] of Object.entries(bindings)) assignRole(runtime, entry, name.normalize(), actor)
}
