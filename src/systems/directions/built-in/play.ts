import { ownValue } from '../../../common/maps.js'
import { Bookmark } from '../../../components/bookmark.js'
import { Skipping } from '../../../components/direction.js'
import { PlaybackLoad, PlaybackState } from '../../../components/playback.js'
import { Sandboxed } from '../../../components/sandboxed.js'
import { Playhead } from '../../../components/timeline.js'
import { AXES } from '../../../sequence/names.js'
import { lettersOf } from '../../publish-events.js'
import { resumeFrom } from '../../scene/bookmarks.js'
import { beginLoading, createScene, takeLoadingHold } from '../../scene/create.js'
import { play as playAlone, presetFor } from '../../scene/play.js'
import { hurry, prepareNow, runOn } from '../../scene/prepare.js'
import { asPartOf } from '../../scene/presets.js'
import { rootOf, stateOf } from '../../scene/state.js'
import { Ticket } from '../../scene/ticket.js'
import { assignRole } from '../../stage/roles.js'
import type { DirectionKind, Stage } from '../stage.js'

interface Play {
  readonly id: string
  /** By the cutscene's binding, the name that this scene knows the actor by. */
  readonly others: Readonly<Record<string, string>>
}

/** Cutscenes that play each other get no deeper than this. */
const MOST_NESTED = 16

export const play: DirectionKind<Play, Play> = {
  forms: ['ID'],
  options: { '*': 'ACTOR' },
  does: 'Plays that cutscene as a part of this one. Door=NorthDoor gives bindings',
  start(stage, args) {
    const { core, unwatched } = stage
    const { id, loop, definition } = presetFor(core, args.id)
    const bindings = Object.fromEntries(Object.entries(args.others).map(([name, own]) => [name, stage.actorOf(own)]))
    const isOver = definition.cadence === 'once' && core.player.seen.has(`cutscene:${id}`)
    // A loop has no end to wait for.
    if (loop && unwatched !== 'leave' && !core.ecs.has(stage.troupe.entity, Sandboxed))
      playAlone(core, id, { bindings })
    if (loop || isOver) return args
    const part = createPart(stage, id)
    for (const [name, actor] of Object.entries(bindings)) assignRole(core, part, name, actor)
    return { ...args, seconds: null }
  },
  resume(stage, { id }) {
    const { core, direction } = stage
    for (const { entity, scene } of core.ecs.partsOf(direction.entity, Bookmark)) {
      core.ecs.despawn(entity)
      const part = createPart(stage, core.content.renamed?.[id] ?? id)
      resumeFrom(core, part, scene)
      takeLoadingHold(core, part)
    }
  },
  needsRound(stage, seconds) {
    const part = partOf(stage)
    if (!part || part.outcome) return false
    if (part.waited < 0) part.headStart = seconds
    return part.waited < 0 || (stage.core.ecs.get(part.entity, Playhead)?.unspent ?? 0) > 0
  },
  endedAgo(stage) {
    const { core, direction } = stage
    const part = partOf(stage)
    if (part && !part.outcome) part.rate = stateOf(core, direction.entity).rate
    if (part && !part.outcome) return undefined
    return part ? (core.ecs.get(part.entity, Playhead)?.unspent ?? 0) * part.rate : Infinity
  },
  finish(stage, state) {
    const part = partOf(stage)
    if (part && !part.outcome && !runPartOn(stage, part)) return false
    if (part?.outcome) holdKeptValues(stage, part.entity, state)
    return true
  },
}

function partOf({ core, direction }: Stage): PlaybackState | undefined {
  return core.ecs.partsOf(direction.entity, PlaybackState)[0]
}

function createPart({ core, direction, troupe }: Stage, id: string): number {
  const { ecs } = core
  const whole = ecs.of(troupe.entity, Ticket)
  let depth = 0
  for (let outer = whole.handle.partOf; outer; outer = outer.partOf) depth++
  if (depth >= MOST_NESTED) throw new Error(`cutscenes play each other more than ${MOST_NESTED} deep`)
  const part = createScene(core, asPartOf(presetFor(core, id), whole.request), undefined, ecs.spawn(direction.entity))
  Object.assign(ecs.of(part, PlaybackState), { pauses: whole.state.pauses, rate: whole.state.rate, owed: true })
  const sandboxed = ecs.get(whole.entity, Sandboxed)
  if (sandboxed) ecs.add(Sandboxed, { ...sandboxed, entity: part })
  for (const [name, { entity, alias }] of whole.cast.roles) {
    if (entity !== null) assignRole(core, part, name, whole.handle.actorOf(name), alias)
  }
  beginLoading(core, part)
  return part
}

/** False if it stops at a choice, or if the skip must wait for its file. */
function runPartOn({ core, direction, unwatched = 'skip' }: Stage, part: PlaybackState): boolean {
  const { ecs } = core
  if (ecs.has(part.entity, PlaybackLoad)) prepareNow(core, part.entity)
  if (part.outcome) return true
  if (!ecs.has(part.entity, PlaybackLoad))
    return runOn(core, Object.assign(part, { phase: 'playing' }).entity, unwatched)
  if (unwatched === 'skip') ecs.add(Skipping, { entity: rootOf(core, direction.entity) })
  else {
    // An arrival cannot wait, so the part's effects follow once its file has come.
    ecs.disown(part.entity)
    hurry(core, part.entity, unwatched)
  }
  return unwatched === 'leave'
}

/** The next direction starts from there, though the game has not heard of them yet. */
function holdKeptValues(stage: Stage, part: number, { others }: Play): void {
  const { handle } = stage.core.ecs.of(part, Ticket)
  for (const { event, from } of lettersOf(stage.core)) {
    if (from !== handle || event.type !== 'valueKept' || event.property === 'clip') continue
    const { binding, property, value } = event
    const inParent = AXES.includes(property) && handle.sequence?.inParent?.includes(binding)
    stage.hold(ownValue(others, binding) ?? binding, property, value, inParent)
  }
}
