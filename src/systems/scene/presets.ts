import type { CutsceneDefinition, IntroDefinition } from '../../assets/pack.js'
import { Tags } from '../../common/tags.js'
import type { Cast } from '../../components/cast.js'
import type { PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { asName, asTag, idIn, lookUp } from '../checks.js'
import type { Core, Runner } from '../core.js'
import { asCinematicTag } from '../input/context.js'
import { NOT_STARTED } from '../timers.js'

/** A request before it has an entity. Its `tier` and its serial make its rank. */
export interface Preset extends Omit<PlaybackRequest, 'entity' | 'serial' | 'rank'> {
  readonly tier: number
}

const EVERY_HOLD = ['input', 'hud', 'ambience']
const [BACKGROUND, FOREGROUND, OVER_ALL] = [0, 1, 2]
const SERIALS_IN_A_TIER = 2 ** 40

export function runnerFor({ installed }: Core, definition: object): Runner | undefined {
  return installed.runners.find(({ plays }) => (definition as Record<string, unknown>)[plays] !== undefined)
}

export function cutsceneNamed({ content, installed }: Core, id: string): CutsceneDefinition | undefined {
  return lookUp(installed.scenes, id) ?? lookUp(content.cutscenes, id)
}

export function allCutscenes({ content, installed }: Core): Record<string, CutsceneDefinition> {
  return { ...content.cutscenes, ...installed.scenes }
}

/** The id as it was defined. Throws for one that was not. */
export function cutsceneId(core: Core, name: string): string {
  const isExact = Object.hasOwn(core.installed.scenes, name) || Object.hasOwn(core.content.cutscenes ?? {}, name)
  return isExact ? name : idIn('cutscene', name, allCutscenes(core))
}

export function cutscenePreset(
  core: Core,
  id: string,
  definition: CutsceneDefinition,
  options: { readonly tag?: string; readonly key?: string | null } = {},
): Preset {
  const { holds = EVERY_HOLD, skippable = true } = definition
  const tag = options.tag ?? definition.tag
  const foreground = holds.includes('input')
  const loop = definition.loop === true && !foreground && definition.sequence !== undefined
  return {
    kind: 'cutscene',
    id,
    key: options.key == null ? null : asName('key', options.key),
    tag: tag === undefined ? Tags.Cutscene : asCinematicTag(tag),
    definition,
    path: definition.sequence ?? definition.story ?? id,
    holds: holds === EVERY_HOLD ? holds : holds.map((hold) => asTag('hold', hold)),
    foreground,
    tier: foreground ? FOREGROUND : BACKGROUND,
    exit: definition.exit ?? runnerFor(core, definition)?.exit ?? 'cut',
    loop,
    skippable,
    runsOn: !loop,
  }
}

export function introPreset(core: Core, level: string, { cadence: _, ...intro }: IntroDefinition): Preset {
  const preset = cutscenePreset(core, level, intro, { tag: Tags.LevelIntro })
  return { ...preset, kind: 'intro', foreground: true, tier: FOREGROUND, runsOn: false }
}

export function rehearsalPreset(core: Core, definition: CutsceneDefinition): Preset {
  const preset = cutscenePreset(core, 'rehearsal', { ...definition, holds: [] })
  return { ...preset, kind: 'rehearsal', tier: OVER_ALL, exit: 'stay', runsOn: false }
}

/** For a cutscene that plays within another, under that one's holds. */
export function asPartOf(preset: Preset, { rank }: PlaybackRequest): Preset {
  return { ...preset, holds: [], foreground: false, exit: 'cut', tier: Math.floor(rank / SERIALS_IN_A_TIER) }
}

export function newRequest(entity: number, serial: number, preset: Preset): PlaybackRequest {
  const { kind, id, key, tag, definition, path, holds, foreground, exit, loop, skippable, runsOn } = preset
  const rank = preset.tier * SERIALS_IN_A_TIER + serial
  return {
    entity,
    serial,
    kind,
    id,
    key,
    tag,
    definition,
    path,
    holds,
    foreground,
    rank,
    exit,
    loop,
    skippable,
    runsOn,
  }
}

export function newState(entity: number): PlaybackState {
  return {
    entity,
    phase: 'waiting',
    waited: NOT_STARTED,
    rate: 1,
    pauses: new Set(),
    rolling: false,
    step: 0,
    headStart: 0,
    overrun: 0,
    signals: [],
    owed: false,
    playedAgain: false,
    finished: false,
    handedOver: false,
    outcome: null,
    cause: null,
    endsInView: false,
  }
}

export function newCast(entity: number): Cast {
  return { entity, roles: new Map(), missing: new Set(), marks: null, lastSeen: new Map() }
}
