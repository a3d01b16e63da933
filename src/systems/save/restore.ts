import type { PlaybackRequest } from '../../components/playback.js'
import type { Player } from '../../components/player.js'
import type { Row, Table } from '../../components/table.js'
import { asJson, type EntityData } from '../../components/walk.js'
import { lookUp } from '../checks.js'
import { attach } from '../entities.js'
import { enterLevel } from '../level/arrive.js'
import { setLanguage, setLoadout, setPilot } from '../pawn/actions.js'
import { assignRole } from '../playback/cast.js'
import { listIdentity } from '../playback/identity.js'
import { cutsceneRequest, introRequest, type Preset } from '../playback/presets.js'
import { requestPlayback, takeLoadingHold } from '../playback/request.js'
import { emit, reportProblem } from '../report.js'
import type { Runtime } from '../runtime.js'
import { checkSave } from './check-save.js'
import type { SaveData } from './save.js'

export function restore(runtime: Runtime, given: SaveData): void {
  checkSave(runtime, given)
  const { entities, events } = asJson<SaveData>(given)
  const playbacks = entities.filter((entity) => entity.PlaybackRequest)
  const others = entities.filter((entity) => !entity.PlaybackRequest && !entity.Player)
  const player = entities.find((entity) => entity.Player)?.Player as unknown as Player
  const { content } = runtime
  const known = (what: string, id: string | null, entries: object | undefined): string | null => {
    if (id === null || lookUp(entries as Record<string, unknown>, id)) return id
    reportProblem(runtime, `The save's ${what} "${id}" is no longer in the pack, so it is dropped`)
    return null
  }

  const level = known('level', player.level, content.levels)
  if (level !== null || runtime.bySerial.size + playbacks.length > 0) enterLevel(runtime, level)
  setLoadout(runtime, known('loadout', player.loadout, content.loadouts))
  setPilot(runtime, known('pilot', player.pilot, content.pilots))
  setLanguage(runtime, known('language', player.language, content.languages))
  fill(runtime, 'Player', runtime.player, { seenOnce: player.seenOnce, completed: player.completed })
  runtime.player.visited.clear()
  for (const name of new Set(others.flatMap(Object.keys))) {
    if (!lookUp(runtime.saved, name))
      reportProblem(runtime, `The save's ${name} is dropped, since no feature in use reads it`)
  }
  for (const hooks of runtime.hooks) hooks.onRestore?.(others)
  for (const event of events) emit(runtime, event)
  for (const data of playbacks) restorePlayback(runtime, data)
}

/** Writes saved fields over a row's own. A set or a map is refilled. */
function fill({ saved }: Runtime, name: string, row: object, data: Readonly<Record<string, unknown>>): void {
  const fields = row as Record<string, unknown>
  for (const [field, check] of Object.entries(saved[name])) {
    if (!check || !(field in data)) continue
    const [own, value] = [fields[field], data[field] as never[]]
    if (own instanceof Set || own instanceof Map) own.clear()
    if (own instanceof Set) for (const item of value) own.add(item)
    else if (own instanceof Map) for (const [key, item] of value as [unknown, unknown][]) own.set(key, item)
    else fields[field] = value
  }
}

function presetOf({ content }: Runtime, { kind, id, tag, key }: PlaybackRequest): Preset | undefined {
  const [intro, cutscene] = [lookUp(content.levels, id)?.intro, lookUp(content.cutscenes, id)]
  return kind === 'intro' ? intro && introRequest(id, intro) : cutscene && cutsceneRequest(id, cutscene, { tag, key })
}

function restorePlayback(runtime: Runtime, { PlaybackRequest: savedRequest, ...data }: EntityData): void {
  const request = savedRequest as unknown as PlaybackRequest
  const preset = presetOf(runtime, request)
  if (!preset) {
    reportProblem(runtime, `The save's ${request.kind} "${request.id}" is no longer in the pack, so it is dropped`)
    return
  }
  const entry = requestPlayback(runtime, preset)
  const { entity } = entry.request
  const tables = runtime.tables as unknown as Record<string, Table<Row>>
  for (const [name, fields] of Object.entries(data)) {
    if (name === 'Player' || !lookUp(runtime.saved, name)) continue
    const row = tables[name].get(entity)
    const filled = row ?? { entity, ...runtime.unsaved[name] }
    fill(runtime, name, filled, fields)
    if (!row) attach(runtime, tables[name], filled)
  }
  for (const [name, role] of entry.cast.roles) {
    role.entity = null
    if (role.id !== null && runtime.standIns) assignRole(runtime, entry, name, role.id)
  }
  listIdentity(runtime, entry)
  if (entry.state.outcome) attach(runtime, tables.Ending, { entity })
  else if (tables.PlaybackLoad.get(entity)) takeLoadingHold(runtime, entry)
}
