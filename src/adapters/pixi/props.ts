import type { Container } from 'pixi.js'
import type { Playback } from '../../components/playback-view.js'
import type { Prop, PropMaker } from '../host/props.js'
import type { Clips } from '../host/puppet.js'
import { rigClips } from '../host/rig-clips.js'
import { ContainerPuppet } from './puppet.js'
import { createRigDisplay } from './rig-display.js'
import { VideoProp } from './video-prop.js'

/** Above any serial, so that the foreground's props are drawn over the background's. */
const FOREGROUND = 2 ** 32

export function propsIn(parent: Container): PropMaker<Container> {
  /** `rank` is its place in its playback, from 0 to under 1. */
  function add(display: Container, label: string, playback: Playback, rank: number, clips?: Clips): Prop<Container> {
    const puppet = new ContainerPuppet(display, clips)
    display.label = label
    display.zIndex = (playback.foreground ? FOREGROUND : 0) + playback.serial + rank
    parent.addChild(display)
    return {
      display,
      get puppet() {
        return display.destroyed ? null : puppet
      },
      destroy: () => display.destroy(),
    }
  }

  return {
    rig({ rig, binding, loadout, playback }) {
      // Props stack in the order of the file, over its videos and under the proxy, whichever loaded first.
      const props = playback.sequence?.props ?? []
      const place = loadout === null ? props.findIndex((prop) => prop.binding === binding) : props.length
      const clips = rigClips(rig, () => playback.time + playback.idle)
      // The install has scrubbed a rig of the host's own kind, and can tell of its faults.
      if (clips.names().length === 0) clips.show = () => {}
      return add(createRigDisplay(rig), binding, playback, (place + 1) / (props.length + 2), clips)
    },
    video(video, playback) {
      const display = new VideoProp(video)
      return Object.assign(add(display, video.binding as string, playback, 0), { refresh: () => display.upload() })
    },
  }
}
