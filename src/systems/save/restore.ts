import { Bookmark, type EntityData, Unread } from '../../components/bookmark.js'
import { Owned } from '../../components/owned.js'
import { PlaybackState } from '../../components/playback.js'
import type { Player } from '../../components/player.js'
import { lookUp } from '../checks.js'
import type { Core, Letter } from '../core.js'
import { setLanguage } from '../language/load-language.js'
import { enterLevel, listsLevels } from '../level/arrive.js'
import { notify } from '../notify.js'
import { setLoadout, setPilot } from '../player/facts.js'
import { reportProblem } from '../report.js'
import { PlaybackHandle } from '../scene/handle.js'
import { walkWorld } from '../world/walk.js'
import { restoreEntity, unknownIn } from './entity.js'
import { SAVE_VERSION, SAVED_EVENTS, type SaveData } from './format.js'
import { readSave } from './read-save.js'
import { followRenames, type Renames, renamesSince } from './renames.js'
import { currentId, endedHandle, renameScene, reportIfUnmatched, restoreScene } from './restore-scene.js'

export function restore(core: Core, given: SaveData): void {
  const { ecs, mail } = core
  const { entities, events, cutscenes = [] } = readSave(core, given)
  const renames = renamesSince(core, cutscenes)
  abandonScenes(core)
  core.session.handOff = null
  restorePlayer(core, entities.find(({ Player }) => Player) as EntityData, renames, entities.some(isUnderWay))
  // What a playback handed over in the abandoned game must not reach this one. Only their endings are still told.
  mail.pending = mail.pending.flatMap(abandoned)
  mail.undelivered = mail.undelivered.flatMap(abandoned)
  for (const { entity, rows } of walkWorld(ecs)) {
    if (entity !== core.player.entity && rows.some(([component]) => component.saved || component === Unread))
      ecs.despawn(entity)
  }

  for (const data of entities) if (!data.Player && !data.PlaybackRequest) restoreOther(core, data)
  for (const { scene } of ecs.query(Bookmark)) renameScene(core, scene, renames)
  notify(core, 'restore', renames, cutscenes)
  for (const [id] of cutscenes) reportIfUnmatched(core, id)
  const owed = ecs.query(Bookmark).filter((bookmark) => bookmark.owed)
  const handles = entities.map((data) =>
    data.PlaybackRequest ? restoreScene(core, renameScene(core, data, renames)) : undefined,
  )
  for (const { entity, scene } of owed) {
    ecs.despawn(entity)
    restoreScene(core, scene)
  }
  for (const { from, ...event } of events) {
    const source = typeof from === 'number' ? entities[from] : from
    const handle =
      (typeof from === 'number' ? handles[from] : undefined) ?? (source?.PlaybackRequest && endedHandle(core, source))
    mail.pending.push({ event, from: handle, heard: false })
  }
}

/** Starts a new game: nothing has been seen, no scene is left unfinished, and every story starts afresh. */
export function reset(core: Core): void {
  const { loadout, pilot, language, level } = core.player
  const Player = { level: null, loadout, pilot, language, seen: [], completed: [] }
  restore(core, { version: SAVE_VERSION, entities: [{ Player }], events: [] })
  core.player.level = level
}

function isUnderWay({ PlaybackRequest, Bookmark }: EntityData): boolean {
  return PlaybackRequest !== undefined || Bookmark?.owed === true
}

/** So that none hands anything over, or keeps its place, as it goes. */
function abandonScenes({ ecs }: Core): void {
  for (const state of ecs.query(PlaybackState)) Object.assign(state, { outcome: 'aborted', cause: null })
}

function abandoned(letter: Letter): Letter[] {
  const { event, from } = letter
  if (from && event.type.endsWith('Ended')) {
    // Code that awaits `ended` runs after this tick's listeners, and so in the restored game.
    const { state, remains } = PlaybackHandle.ticketOf(from)
    for (const told of [state, remains?.end ?? {}]) Object.assign(told, { outcome: 'aborted' })
  }
  if (event.type === 'introEnded') return [{ ...letter, event: { type: event.type, outcome: 'aborted' } }]
  if (event.type === 'cutsceneEnded')
    return [{ ...letter, event: { type: event.type, id: event.id, outcome: 'aborted' } }]
  return SAVED_EVENTS[event.type] || letter.from ? [] : [letter]
}

function restorePlayer(core: Core, data: EntityData, renames: Renames, hasScenes: boolean): void {
  const { content, player, ecs } = core
  const saved = data.Player as unknown as Pick<Player, 'level' | 'loadout' | 'pilot' | 'language'> &
    Record<'seen' | 'completed', string[]>
  const known = (what: 'level' | 'loadout' | 'pilot' | 'language'): string | null => {
    const exists = (id: string): boolean =>
      lookUp<unknown>(content[`${what}s`], id) !== undefined || (what === 'level' && !listsLevels(core))
    const id = saved[what] === null ? null : followRenames(saved[what], renames, exists)
    if (id === null || exists(id)) return id
    reportProblem(core, `The save's ${what} "${id}" is no longer in the pack, so it is dropped`)
    return null
  }
  const renamed = (scene: string): string => {
    const [kind, id] = scene.split(/:(.*)/s)
    return `${kind}:${currentId(core, kind, id, renames)}`
  }
  const level = known('level')
  if (level !== null || hasScenes || ecs.query(PlaybackState).length > 0) enterLevel(core, level)
  setLoadout(core, known('loadout'))
  setPilot(core, known('pilot'))
  setLanguage(core, known('language'))
  player.visited.clear()
  for (const part of ecs.of(player.entity, Owned).parts.toReversed()) ecs.despawn(part)
  restoreEntity(core, player.entity, {
    ...data,
    Player: { seen: saved.seen.map(renamed), completed: saved.completed.map(renamed) },
  })
}

function restoreOther(core: Core, data: EntityData): void {
  const entity = core.ecs.spawn(null, true)
  const [unknown] = unknownIn(core, data)
  if (unknown === undefined) restoreEntity(core, entity, data)
  else {
    core.ecs.add(Unread, { entity, data })
    reportProblem(core, `No feature in use reads the save's ${unknown}. It stays in later saves`)
  }
}

/** For a feature that comes into use after the restore. */
export function readUnread(core: Core): void {
  const readable = core.ecs.query(Unread).filter(({ data }) => unknownIn(core, data).length === 0)
  for (const { entity, data } of readable) {
    core.ecs.remove(entity, Unread)
    restoreEntity(core, entity, data)
  }
}
