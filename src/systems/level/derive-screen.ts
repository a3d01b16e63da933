import type { Subtitle } from '../../sequence/types.js'
import { translatedLine } from '../playback/language.js'
import type { Runtime } from '../runtime.js'
import { clampFade } from '../timers.js'

/** Works out what the player sees from the holds that exist now, so that nothing is ever restored. */
export function deriveScreen(runtime: Runtime): void {
  const { screen, tables } = runtime
  const pose = runtime.playback?.pose
  screen.fade = pose ? clampFade(pose.fade) : 0
  for (const fade of tables.Fade.rows) screen.fade = Math.max(screen.fade, fade.level)
  screen.hud = tables.HudHold.rows.length === 0
  screen.pawnVisible = tables.Pawn.rows.length > 0 && !tables.Actor.rows.some(isProxy)
  screen.letterbox = pose ? clampFade(pose.letterbox) : 0
  screen.camera = pose ? pose.camera : null
  screen.subtitle = pose?.subtitle ? shownLine(runtime, pose.subtitle) : null
}

function isProxy(actor: { readonly loadout: string | null }): boolean {
  return actor.loadout !== null
}

/** Keeps the same object while the words are the same, so that a view can compare by identity. */
function shownLine(runtime: Runtime, line: Subtitle): Subtitle {
  const translation = translatedLine(runtime, line)
  if (!translation) return line
  const { text, speaker = line.speaker } = translation
  const shown = runtime.screen.subtitle
  return shown?.text === text && shown.speaker === speaker ? shown : { id: line.id, speaker, text }
}
