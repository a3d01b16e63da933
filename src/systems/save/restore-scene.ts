import { Bookmark, type EntityData } from '../../components/bookmark.js'
import type { CastRole } from '../../components/cast.js'
import { Ending, type Haste, PlaybackLoad, type PlaybackRequest, PlaybackState } from '../../components/playback.js'
import type { Playback } from '../../components/playback-view.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { createIntro } from '../level/arrive.js'
import { reportProblem } from '../report.js'
import { addBookmark, resumeFrom } from '../scene/bookmarks.js'
import { beginOrQueue, createScene, takeLoadingHold } from '../scene/create.js'
import { PlaybackHandle } from '../scene/handle.js'
import { hurry } from '../scene/prepare.js'
import { cutsceneNamed, cutscenePreset } from '../scene/presets.js'
import { Ticket } from '../scene/ticket.js'
import { unknownIn } from './entity.js'
import { followRenames, type Renames } from './renames.js'

type SavedRequest = Pick<PlaybackRequest, 'kind' | 'id' | 'key' | 'tag'>

const requestIn = (data: EntityData): SavedRequest => data.PlaybackRequest as SavedRequest

/** What the level of an intro, or a cutscene, is now called. */
export function currentId(core: Core, kind: string, id: string, renames: Renames): string {
  const exists = (name: string): boolean =>
    (kind === 'intro' ? lookUp(core.content.levels, name) : cutsceneNamed(core, name)) !== undefined
  return followRenames(id, renames, exists)
}

export function renameScene(core: Core, data: EntityData, renames: Renames): EntityData {
  const { kind, id } = requestIn(data)
  data.PlaybackRequest = { ...data.PlaybackRequest, id: currentId(core, kind, id, renames) }
  return data
}

/** Brings a scene back, to load behind the loading screen. One that cannot be made stays owed. */
export function restoreScene(core: Core, data: EntityData): Playback | undefined {
  const { ecs } = core
  const { kind, id } = requestIn(data)
  const [unknown] = unknownIn(core, data)
  const scene = unknown === undefined ? createSaved(core, requestIn(data)) : undefined
  if (scene === undefined) {
    const cause = unknown === undefined ? 'it is not defined' : `no feature in use reads its ${unknown}`
    if (!isSought(core, id))
      reportProblem(core, `The save's ${kind} "${id}" cannot go on, since ${cause}. It stays in later saves`)
    if (data.PlaybackState.outcome === null) addBookmark(core, data, true)
    return undefined
  }
  resumeFrom(core, scene, data)
  const state = ecs.of(scene, PlaybackState)
  state.owed = true
  if (data.Hurried && !state.outcome) hurry(core, scene, data.Hurried.why as Haste, false)
  else if (!data.Hurried) beginOrQueue(core, scene)
  if (state.outcome) ecs.add(Ending, { entity: scene })
  else if (ecs.has(scene, PlaybackLoad)) takeLoadingHold(core, scene)
  return ecs.of(scene, Ticket).handle
}

/** For a cutscene that the save knew. One that is owed tells of itself. */
export function reportIfUnmatched(core: Core, id: string): void {
  if (cutsceneNamed(core, id) || isSought(core, id)) return
  const wasLeft = core.ecs.query(Bookmark).some(({ scene, owed }) => !owed && requestIn(scene).id === id)
  if (!wasLeft && !core.player.seen.has(`cutscene:${id}`)) return
  const hint = `It stays in later saves, for the pack's "renamed" to place`
  reportProblem(core, `The save has been through the cutscene "${id}", which is no longer in the pack. ${hint}`)
}

function isSought(core: Core, id: string): boolean {
  return core.installed.features.some(({ on }) => on?.seeks?.(core, id))
}

function createSaved(core: Core, { kind, id, key, tag }: SavedRequest): number | undefined {
  const [intro, cutscene] = [lookUp(core.content.levels, id)?.intro, cutsceneNamed(core, id)]
  if (kind === 'intro') return intro && createIntro(core, id, intro)
  return cutscene && createScene(core, cutscenePreset(core, id, cutscene, { key, tag }))
}

/** For the events of a scene that was over by the save, so that their listeners can still tell whose they are. */
export function endedHandle(core: Core, data: EntityData): Playback {
  const { kind, id, key, tag } = requestIn(data)
  const roles = data.Cast.roles as [string, CastRole][]
  const ticket = new PlaybackHandle(core).standIn({
    ...cutscenePreset(core, id, cutsceneNamed(core, id) ?? {}, { key, tag }),
    kind,
  })
  ticket.state.outcome = (data.PlaybackState.outcome as Playback['outcome']) ?? 'aborted'
  ticket.remains = { rows: new Map(), actors: new Map(roles.map(([name, role]) => [name, role.id])) }
  for (const [name, role] of roles) ticket.cast.roles.set(name, { ...role, entity: null })
  return ticket.handle
}
