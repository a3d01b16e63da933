import { Pawn } from '../../components/cast.js'
import { Fade, HudHold } from '../../components/holds.js'
import { ExitBlend, PlaybackRequest } from '../../components/playback.js'
import { Actor, Foreground } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import { OnScreen } from '../../components/screen.js'
import { blendCameras } from '../../sequence/camera-blend.js'
import type { CameraPose } from '../../sequence/types.js'
import type { Core } from '../core.js'
import { cameraOf } from '../player/ask-game.js'
import { isSetAside } from '../scene/state.js'
import { clampFade, EPSILON } from '../timers.js'
import { showSubtitles } from './subtitles.js'

/** One runner's picture, and how far its scene's exit blend has eased. */
interface Shot extends Pick<OnScreen, 'scene' | 'picture'> {
  readonly blend: number
}

/** Works out what the player sees from the holds and poses that exist now, so that nothing is ever restored. */
export function deriveScreen(core: Core): void {
  const { screen, ecs } = core
  const shots = shotsOf(core)
  screen.fade = 0
  for (const { entity, level } of ecs.query(Fade))
    if (!isSetAside(core, entity)) screen.fade = Math.max(screen.fade, level)
  for (const { picture, blend } of shots) screen.fade = Math.max(screen.fade, clampFade(picture.fade * (1 - blend)))
  screen.hud = ecs.query(HudHold).length === 0
  screen.pawnVisible = ecs.query(Pawn).length > 0 && ecs.query(Actor).every(({ loadout }) => loadout === null)
  screen.camera = cameraFrom(
    core,
    shots.filter(({ picture }) => picture.camera),
  )
  screen.letterbox = clampFade(letterboxFrom(shots.filter(({ picture }) => picture.letterbox > 0)))
  showSubtitles(
    core,
    shots.find(({ picture }) => picture.subtitle),
  )
  if (screen.protected) protect(core)
}

/** The winner first. Within a scene, that is the runner that came on screen last. */
function shotsOf(core: Core): Shot[] {
  const { ecs } = core
  const rankOf = ({ scene }: OnScreen): number => ecs.of(scene, PlaybackRequest).rank
  return ecs
    .query(OnScreen)
    .filter(({ scene }) => !isSetAside(core, scene))
    .sort((a, b) => rankOf(a) - rankOf(b))
    .reverse()
    .map(({ scene, picture }) => ({ scene, picture, blend: ecs.get(scene, ExitBlend)?.share ?? 0 }))
}

/** An exit blend eases to whatever will show after the teardown. */
function cameraFrom(core: Core, [winner, ...below]: readonly Shot[]): CameraPose | null {
  const camera = winner?.picture.camera ?? null
  const next = camera && winner.blend > 0 ? (cameraFrom(core, below) ?? cameraOf(core)) : undefined
  return camera && next ? blendCameras(camera, next, winner.blend) : camera
}

function letterboxFrom([winner, ...below]: readonly Shot[]): number {
  const own = winner?.picture.letterbox ?? 0
  return winner?.blend ? own + (letterboxFrom(below) - own) * winner.blend : own
}

function protect({ screen, ecs, settings, session }: Core): void {
  const covered = screen.loading || ecs.query(Foreground).length + ecs.query(Sandboxed).length > 0
  // Below zero stands for a grace that has not begun, since it must read whole on the tick that starts it.
  if (covered) screen.graceLeft = -1
  else screen.graceLeft = screen.graceLeft < 0 ? settings.graceSeconds : Math.max(0, screen.graceLeft - session.delta)
  screen.protected = covered || screen.graceLeft > EPSILON
}
