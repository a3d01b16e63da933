import { defineComponent } from '../../components/define.js'
import { PlaybackState } from '../../components/playback.js'
import { Foreground } from '../../components/playback-view.js'
import { Playhead } from '../../components/timeline.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import type { Core } from '../core.js'
import { spokenIn } from '../language/language.js'
import { failureOf, releaseLoad, startLoad } from '../loads.js'
import { reportProblem } from '../report.js'
import { beginLoading, takeLoadingHold } from '../scene/create.js'
import { dropNeed, loaderOf, unload } from '../scene/files.js'
import { entitiesAhead } from '../scene/load-ahead.js'
import { hasStarted } from '../scene/state.js'
import { Reel } from '../stage/reel.js'
import { askForProxy, loadSequence } from './load-reel.js'
import { stagePose, unstage } from './staging.js'

/** On a timeline whose subtitles are loading in another language. */
export const Retranslating = defineComponent('Retranslating')

/** Until it plays, a timeline wears the latest loadout: a parked one goes back to loading. */
export function changeLoadout(core: Core): void {
  const { ecs } = core
  for (const scene of [...entitiesAhead(core), ...ecs.query(Foreground).map(({ entity }) => entity)]) {
    const [reel, state] = [ecs.get(scene, Reel), ecs.get(scene, PlaybackState)]
    if (!reel?.sequence?.bindings.includes(PLAYER_PROXY) || (state && (state.outcome || hasStarted(state)))) continue
    if (state?.phase === 'parked') {
      unstage(core, reel)
      takeLoadingHold(core, scene)
      beginLoading(core, scene)
      state.phase = 'loading'
    }
    for (const rig of reel.rigs) if (rig.binding === PLAYER_PROXY) dropNeed(core, scene, rig)
    reel.rigs = reel.rigs.filter((rig) => rig.binding !== PLAYER_PROXY)
    askForProxy(core, reel)
  }
}

/** Subtitle files are part of the sequence, so a timeline that names any loads that again, and plays on meanwhile. */
export function changeLanguage(core: Core): void {
  for (const { entity } of core.ecs.query(Playhead)) {
    const files = spokenIn(core, entity)?.language?.files
    const reel = core.ecs.get(entity, Reel)
    if (!reel || reel.subtitleFiles === files) continue
    if (!reel.sequence) unload(core, entity)
    else if (reel.sequence.subtitleFiles.length > 0) {
      const { path } = reel.file
      releaseLoad(core, path, reel.retranslated)
      reel.subtitleFiles = files
      reel.retranslated = startLoad(core, path, () => loadSequence(loaderOf(core, entity), path, files))
      core.ecs.add(Retranslating, { entity })
    }
  }
}

export function takeNewSubtitles(core: Core): void {
  const { ecs } = core
  for (const { entity } of ecs.query(Retranslating)) {
    const reel = ecs.of(entity, Reel)
    const { retranslated, file } = reel
    if (retranslated?.status === 'pending') continue
    ecs.remove(entity, Retranslating)
    if (retranslated?.status === 'failed')
      reportProblem(core, `The subtitles stay as they were: ${failureOf(file.path, retranslated)}`, entity)
    else if (reel.staged) stagePose(core, reel)
  }
}
