import type { Object3D } from 'three'
import type { Rig } from '../../rig/port.js'
import type { PropMaker } from '../host/props.js'
import { ObjectPuppet } from './puppet.js'

/** A game's own kind of rig, such as a loaded glTF, that a sequence spawns as a prop or as the proxy. */
export interface ThreeRig extends Rig {
  /** It is in the scene while the sequence lives, and plays clips from its `animations`. Freeing it is up to `dispose`. */
  readonly display: Object3D
}

export function propsIn(scene: Object3D, pawnOf: () => Object3D | undefined): PropMaker<Object3D> {
  return {
    rig({ rig, loadout }) {
      const { display } = rig as Partial<ThreeRig>
      if (!display?.isObject3D)
        throw new Error('in three.js a prop must come from `rigKinds`, with an Object3D as its `display`')
      if (loadout !== null) pawnOf()?.getWorldQuaternion(display.quaternion)
      scene.add(display)
      return { display, puppet: new ObjectPuppet(display), destroy: () => display.removeFromParent() }
    },
    video() {
      throw new Error('in three.js a video can only fill the screen')
    },
  }
}
