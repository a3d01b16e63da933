import type { CutsceneDefinition, IntroDefinition, SceneDefinition } from '../../assets/pack.js'
import { Tags } from '../../common/tags.js'
import type { PlaybackRequest } from '../../components/playback.js'
import { refuse } from '../checks.js'
import { checkCinematicTag } from '../input/context.js'

/** A request before it has an entity. */
export type Preset = Omit<PlaybackRequest, 'entity' | 'serial'>

const EVERY_HOLD = ['input', 'hud', 'ambience']

function scenePreset({
  holds = EVERY_HOLD,
  skippable = true,
}: SceneDefinition): Pick<Preset, 'holds' | 'skippable' | 'foreground'> {
  return { holds, skippable, foreground: holds.includes('input') }
}

export function introRequest(level: string, intro: IntroDefinition): Preset {
  return {
    kind: 'intro',
    id: level,
    key: null,
    tag: Tags.LevelIntro,
    path: intro.sequence,
    conversation: null,
    exit: intro.exit ?? 'fade',
    loop: false,
    ...scenePreset(intro),
    foreground: true,
  }
}

export function cutsceneRequest(
  id: string,
  cutscene: CutsceneDefinition,
  options: { readonly tag?: string; readonly key?: string | null } = {},
): Preset {
  const { sequence, story, knot } = cutscene
  const tag = options.tag ?? cutscene.tag ?? Tags.Cutscene
  checkCinematicTag(tag)
  const scene = scenePreset(cutscene)
  const conversation = sequence === undefined ? { time: 0, story, knot } : null
  return {
    kind: 'cutscene',
    id,
    key: options.key ?? null,
    tag,
    path: sequence ?? story ?? refuse('cutscene', id, 'names neither a sequence nor a story'),
    conversation,
    exit: cutscene.exit ?? (conversation ? 'cut' : 'fade'),
    loop: cutscene.loop === true && !scene.foreground && !conversation,
    ...scene,
  }
}

export function rehearsalRequest(cutscene: CutsceneDefinition): Preset {
  return { ...cutsceneRequest('rehearsal', { ...cutscene, holds: [] }), kind: 'rehearsal' }
}
