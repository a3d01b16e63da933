import { camera } from './built-in/camera.js'
import { clip } from './built-in/clip.js'
import { cue } from './built-in/cue.js'
import { emote } from './built-in/emote.js'
import { face } from './built-in/face.js'
import { fade } from './built-in/fade.js'
import { jump } from './built-in/jump.js'
import { place } from './built-in/place.js'
import { play } from './built-in/play.js'
import { shake } from './built-in/shake.js'
import { music, sound } from './built-in/sound.js'
import { travel } from './built-in/travel.js'
import { tween } from './built-in/tween.js'
import { hide, show } from './built-in/visibility.js'
import { wait } from './built-in/wait.js'
import { walk } from './built-in/walk.js'
import type { DirectionKind } from './stage.js'

/** Every built-in direction, by its name. */
export const DIRECTIONS: Readonly<Record<string, DirectionKind>> = {
  walk,
  face,
  place,
  show,
  hide,
  tween,
  clip,
  jump,
  emote,
  camera,
  shake,
  fade,
  sound,
  music,
  cue,
  wait,
  play,
  travel,
}
