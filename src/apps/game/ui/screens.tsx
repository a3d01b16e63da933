import type { VNode } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { closeMenu, openMenu } from '../flow/game.js'
import { OBJECTIVES } from '../flow/objectives.js'
import { stageOf } from '../flow/stage.js'
import { continueRun, quitToTitle, respawn, startNewRun } from '../flow/travel.js'
import { rankOf } from '../sim/progress.js'
import { Button, Menu } from './menu.js'
import { useServices } from './services.js'

export function Title(): VNode {
  const { game } = useServices()
  const begun = game.progress.seconds > 0
  // Any letter that the menu has no use for starts the game, and so does a click on the sky.
  useLayoutEffect(() => {
    function start(event: KeyboardEvent | MouseEvent): void {
      const chord = event.ctrlKey || event.metaKey || event.altKey
      const meant =
        'key' in event ? /^(Key[^WASD]|Digit)/.test(event.code) : !(event.target as Element).closest('.panel')
      if (meant && !chord && game.menus.at(-1) === 'title') continueRun(game)
    }
    const listening = new AbortController()
    addEventListener('keydown', start, listening)
    document.getElementById('game')?.addEventListener('click', start, listening)
    return () => listening.abort()
  }, [game])
  return (
    <Menu name="Title" class="title">
      <div class="card">
        <p class="eyebrow">A CRADL game</p>
        <h1>
          Lantern <span>Run</span>
        </h1>
        <p class="tagline">Something took the light that guides the convoys home. Go and get it back.</p>
        <div class="buttons">
          <Button primary silent onClick={() => continueRun(game)}>
            {begun ? 'Continue' : 'Start'}
          </Button>
          {begun && <Button onClick={() => openMenu(game, 'restart')}>New run</Button>}
          <Button onClick={() => openMenu(game, 'settings')}>Settings</Button>
        </div>
      </div>
      <div data-slot="subject" />
    </Menu>
  )
}

export function Restart(): VNode {
  const { game } = useServices()
  return (
    <Menu name="New run" class="veiled" onBack={() => closeMenu(game)}>
      <div class="panel buttons">
        <h2>Start again?</h2>
        <p>This replaces your saved run, at rank {rankOf(game.progress.xp)}.</p>
        <Button primary onClick={() => closeMenu(game)}>
          Keep my run
        </Button>
        <Button silent onClick={() => startNewRun(game)}>
          Start again
        </Button>
      </div>
    </Menu>
  )
}

export function Pause(): VNode {
  const { game } = useServices()
  return (
    <Menu name="Paused" class="veiled" onBack={() => closeMenu(game)}>
      <div class="panel buttons">
        <h2>Paused</h2>
        <p>{OBJECTIVES[stageOf(game)]}</p>
        <Button primary onClick={() => closeMenu(game)}>
          Resume
        </Button>
        <Button onClick={() => openMenu(game, 'settings')}>Settings</Button>
        <Button onClick={() => quitToTitle(game)}>Quit to title</Button>
      </div>
    </Menu>
  )
}

export function Wrecked(): VNode {
  const { game } = useServices()
  return (
    <Menu name="Hull lost" class="wrecked" onBack={() => openMenu(game, 'pause')}>
      <div class="panel buttons">
        <h2>Hull lost</h2>
        <p>The Keeper sighs, and sends out another. You keep your lumen and your rank.</p>
        <Button primary onClick={() => respawn(game)}>
          Respawn
        </Button>
      </div>
    </Menu>
  )
}

export function Ending(): VNode {
  const { game } = useServices()
  const { seconds, xp, lumen, kills, deaths } = game.progress
  const time = `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`
  const record = { Time: time, Rank: rankOf(xp), Lumen: lumen, Drones: kills, 'Hulls lost': deaths }
  return (
    <Menu name="The end" class="title ending" onBack={() => closeMenu(game)}>
      <div class="card">
        <p class="eyebrow">The end</p>
        <h1>
          The Lantern <span>is lit</span>
        </h1>
        <dl>
          {Object.entries(record).map(([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ))}
        </dl>
        <div class="buttons">
          <Button primary onClick={() => closeMenu(game)}>
            Keep flying
          </Button>
          <Button onClick={() => quitToTitle(game)}>Title</Button>
        </div>
      </div>
      <div data-slot="subject" />
    </Menu>
  )
}
