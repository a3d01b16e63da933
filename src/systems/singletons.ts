import type { PreviewSlot } from '../components/preview.js'
import { attach, spawn } from './entities.js'
import type { Runtime, Singletons } from './runtime.js'
import { NOT_STARTED } from './timers.js'

const UNMOUNTED = -1

function emptySlot(role: PreviewSlot['role']): PreviewSlot {
  return {
    role,
    stale: true,
    key: null,
    path: '',
    load: null,
    waited: NOT_STARTED,
    rig: null,
    seeded: false,
    awaitsEntrance: false,
  }
}

export function createSingletons(): Singletons {
  const entity = UNMOUNTED
  return {
    player: {
      entity,
      alive: true,
      inCombat: false,
      loadout: null,
      pilot: null,
      language: null,
      level: null,
      visited: new Set(),
    },
    screen: {
      entity,
      loading: false,
      loadingFor: 0,
      fade: 0,
      hud: true,
      pawnVisible: false,
      letterbox: 0,
      subtitle: null,
      camera: null,
    },
    input: {
      entity,
      map: {},
      actions: [],
      controls: [],
      context: 'gameplay',
      mapped: 'gameplay',
      system: true,
      device: null,
      skipHeld: 0,
      moveTarget: null,
      move: { x: 0, y: 0 },
    },
    mixer: {
      entity,
      volume: { main: 1, music: 1, sfx: 1 },
      muted: { main: false, music: false, sfx: false },
      gain: { music: 1, sfx: 1 },
      listener: { x: 0, y: 0 },
    },
    scene: {
      entity,
      built: false,
      widgetVisible: true,
      cockpit: emptySlot('cockpit'),
      pilot: emptySlot('pilot'),
      reactions: [],
    },
    preview: {
      entity,
      ready: false,
      active: false,
      wantsCapture: false,
      revision: 0,
      captured: false,
      placeholderSeen: NOT_STARTED,
      blocked: [],
    },
  }
}

/** Puts the singletons on an entity: at install, and again if a host swept that entity away with its own. */
export function mountSingletons(runtime: Runtime): void {
  const { tables } = runtime
  const on = { entity: spawn(runtime) }
  attach(runtime, tables.Player, Object.assign(runtime.player, on))
  attach(runtime, tables.Screen, Object.assign(runtime.screen, on))
  attach(runtime, tables.InputState, Object.assign(runtime.input, on))
  attach(runtime, tables.Mixer, Object.assign(runtime.mixer, on))
  attach(runtime, tables.PreviewScene, Object.assign(runtime.scene, on))
  attach(runtime, tables.PreviewReadiness, Object.assign(runtime.preview, on))
}
