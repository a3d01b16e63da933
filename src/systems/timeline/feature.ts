import { CueCursor, Playhead } from '../../components/timeline.js'
import type { Feature, Runner } from '../core.js'
import { Reel } from '../stage/reel.js'
import { NOT_STARTED } from '../timers.js'
import { advancePlayheads } from './advance-playheads.js'
import { noteHandOff } from './hand-off.js'
import { loadReel } from './load-reel.js'
import { finishTimeline, seekTimeline } from './pass-over.js'
import { poseTimelines } from './pose-timelines.js'
import { changeLanguage, changeLoadout, Retranslating, takeNewSubtitles } from './reload-reel.js'
import { saveCursor } from './saved-cursor.js'
import { parkTimeline } from './staging.js'

const timeline: Runner<Playhead> = {
  plays: 'sequence',
  component: Playhead,
  exit: 'fade',
  start({ ecs }, _definition, entity) {
    const unmoved = { nextCue: 0, nextWait: 0, lastWait: -1, fired: null, waited: null }
    ecs.add(CueCursor, { entity, ...unmoved, firesSkipped: false, saved: null, gone: [], suspended: [] })
    return { time: 0, nextStop: NOT_STARTED, unspent: 0, waiting: false, idle: 0, lap: 0 }
  },
  load: loadReel,
  unload: ({ ecs }, scene) => ecs.remove(scene, Reel),
  park: parkTimeline,
  seek: seekTimeline,
  finish: finishTimeline,
  describe: () => undefined,
}

/** Sequences: keys, cameras, cues and waits on one clock. */
export const timelines: Feature = {
  name: 'timelines',
  components: [CueCursor, Retranslating],
  runners: [timeline],
  systems: { load: [takeNewSubtitles], run: [advancePlayheads], pose: [poseTimelines] },
  on: { loadout: changeLoadout, language: changeLanguage, handBack: noteHandOff, save: saveCursor },
}
