import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { shootView } from '../commands/use-view.js'
import { sequenceFaults } from '../stage/content.js'
import { game } from '../stage/game.js'
import { GamePreview } from '../stage/game-preview.js'
import { PackPreview } from '../stage/pack-preview.js'
import { guides, muted, overview, posed, viewMode, viewportSize } from '../stage/posed.js'
import { packEntries } from '../state/pack.js'
import { language, level, loadout, open, pilot, sequence, subject, trial } from '../state/view.js'
import { Button, Tabs, Toggle } from '../ui/controls.js'
import { useSize } from '../ui/size.js'
import { Chooser } from './choices.js'
import { Answers, Footer } from './footer.js'
import { fitOverview } from './framing.js'
import { Gizmos } from './gizmos.js'
import { is3d } from './projection.js'
import { activeCamera } from './shot.js'
import { Trouble } from './trouble.js'

/** A running game has made these choices itself. */
function Choosers(): JSX.Element {
  return (
    <>
      <Chooser label="Level" section="levels" choice={{ id: level.id, choose: (id) => open(subject.value, id) }} />
      <Chooser label="Ship" section="loadouts" choice={loadout} none="None" />
      <Chooser label="Pilot" section="pilots" choice={pilot} none="None" />
    </>
  )
}

function shootOverview(): void {
  if (shootView(overview.value, activeCamera())) viewMode.value = 'camera'
}

function Header({ free }: { free: boolean }): JSX.Element {
  return (
    <div class="toolbar">
      <div class="cluster">
        {game ? <span class="caption live-game">Your game, live</span> : <Choosers />}
        {packEntries('languages').length > 0 && (
          <Chooser label="Language" section="languages" choice={language} none="As written" />
        )}
      </div>
      <div class="cluster">
        {free && sequence.value && (
          <Button label="Use this view" tip="Have the shot at the playhead show this" onClick={shootOverview} />
        )}
        {free && is3d() && (
          <Button icon="camera" label="Go to the camera" onClick={() => (overview.value = posed.value.camera)} />
        )}
        {free && <Button icon="fit" label="Frame everything" onClick={fitOverview} />}
        <Tabs label="View" state={viewMode} tabs={{ camera: 'Camera', overview: 'Overview' }} />
        <Toggle icon="level" label="Show handles" tip="Show handles (G)" state={guides} />
        {!game && <Toggle icon={muted.value ? 'muted' : 'sounds'} label="Mute" tip="Mute (M)" state={muted} />}
      </div>
    </div>
  )
}

export function Viewport(): JSX.Element {
  const [screen, picture] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)]
  const free = viewMode.value === 'overview' && !trial.value
  const opened = useRef(false)
  useSize(picture, viewportSize)
  useLayoutEffect(() => {
    const preview = game
      ? new GamePreview(game, screen.current as HTMLElement)
      : new PackPreview(picture.current as HTMLElement)
    return () => preview.dispose()
  }, [])
  useLayoutEffect(() => {
    // An overview that was open before a reload stays where it was.
    if (viewMode.value === 'overview' && opened.current) fitOverview()
    opened.current = true
  }, [viewMode.value])
  return (
    <section class={game ? 'viewport over-game' : 'viewport'} aria-label="Preview">
      <Header free={free} />
      <div class="well">
        <div class={`screen${free && !game ? ' free' : ''}${trial.value ? ' live' : ''}`} ref={screen}>
          <div class="picture" ref={picture} />
          {!trial.value && <Gizmos />}
        </div>
        <Answers />
        <Trouble faults={sequenceFaults.value} />
      </div>
      <Footer />
    </section>
  )
}
