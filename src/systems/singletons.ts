import type { InputMap } from '../components/input.js'
import type { Settings } from '../components/settings.js'
import { actionsOf } from './input/map.js'
import type { Singletons } from './runtime.js'

/** Until the singletons are put on an entity. */
export const UNMOUNTED = -1

export function createSingletons(settings: Settings, map: InputMap): Singletons {
  const entity = UNMOUNTED
  return {
    session: { entity, time: 0, settings, serial: 0, pending: [], poseOfReported: false, handOff: null },
    player: {
      entity,
      alive: true,
      inCombat: false,
      loadout: null,
      pilot: null,
      language: null,
      level: null,
      visited: new Set(),
      seenOnce: new Set(),
      completed: new Set(),
    },
    screen: {
      entity,
      loading: false,
      loadingFor: 0,
      progress: 1,
      protected: false,
      graceLeft: 0,
      fade: 0,
      hud: true,
      pawnVisible: false,
      letterbox: 0,
      subtitle: null,
      subtitles: [],
      camera: null,
    },
    input: {
      entity,
      map,
      builtIn: {},
      streaks: [],
      actions: actionsOf(map),
      controls: [],
      context: 'gameplay',
      mapped: 'gameplay',
      own: null,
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
  }
}
