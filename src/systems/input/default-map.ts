import { Tags } from '../../common/tags.js'
import type { InputMap } from '../../components/input.js'

/** Move, fire, pause and skip, on keyboard, pointer, gamepad and touch. */
export const DEFAULT_INPUT_MAP: InputMap = {
  gameplay: {
    moveLeft: { axis: true, controls: ['key:KeyA', 'key:ArrowLeft', 'pad:axis0-', 'pad:14', 'touch:left'] },
    moveRight: { axis: true, controls: ['key:KeyD', 'key:ArrowRight', 'pad:axis0+', 'pad:15', 'touch:right'] },
    moveUp: { axis: true, controls: ['key:KeyW', 'key:ArrowUp', 'pad:axis1-', 'pad:12', 'touch:up'] },
    moveDown: { axis: true, controls: ['key:KeyS', 'key:ArrowDown', 'pad:axis1+', 'pad:13', 'touch:down'] },
    moveTo: { controls: ['pointer:0'] },
    fire: { controls: ['key:Space', 'pointer:2', 'pad:0', 'touch:fire'] },
  },
  system: {
    pause: { controls: ['key:Escape', 'pad:9', 'touch:pause'] },
  },
  [Tags.LevelIntro]: {
    skip: { controls: ['key:Space', 'key:Enter', 'pointer:0', 'pad:0', 'touch:skip'] },
  },
}
