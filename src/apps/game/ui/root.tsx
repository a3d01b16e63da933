import type { FunctionComponent, VNode } from 'preact'
import type { Menu } from '../flow/game.js'
import { Hangar } from './hangar.js'
import { Hud } from './hud.js'
import { Ending, Pause, Restart, Title, Wrecked } from './screens.js'
import { useServices } from './services.js'
import { Settings } from './settings.js'

const SCREENS: Record<Menu, FunctionComponent> = {
  title: Title,
  pause: Pause,
  settings: Settings,
  restart: Restart,
  hangar: Hangar,
  wrecked: Wrecked,
  ending: Ending,
}

function Problems(): VNode {
  const { game } = useServices()
  return (
    <div class="problems" role="alert">
      {game.problems.length > 0 && (
        <div class="panel">
          <ul>
            {game.problems.map((problem) => (
              <li key={problem}>{problem}</li>
            ))}
          </ul>
          <button type="button" onClick={() => (game.problems = [])}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  )
}

export function Root(): VNode {
  const { menus, cradl } = useServices().game
  const menu = menus.at(-1)
  const Screen = menu && SCREENS[menu]
  const playing = menu === undefined || menu === 'wrecked'
  return (
    <>
      {playing && cradl.screen.hud && !cradl.screen.loading && <Hud />}
      {Screen && !cradl.screen.loading && <Screen />}
      <Problems />
    </>
  )
}
