import { Tags } from 'cradl'
import type { ComponentChildren, VNode } from 'preact'
import type { Session } from '../session.js'
import { choice, menuOpen, shown } from '../state.js'

interface Props {
  readonly session: Session
}

export function FlightBar({ session }: Props): VNode {
  const { levels, cutscenes = {} } = session.cradl.content
  const level = shown.level.value
  const openMenu = (): void => {
    menuOpen.value = true
  }
  return (
    <header class="flight">
      <h1>{level === null ? session.name : (levels[level].name ?? level)}</h1>
      <p class="detail">
        <span data-testid="position">{shown.position}</span> · Fly with WASD, the arrows, a click or a gamepad
      </p>
      <div class="row">
        <Action run={openMenu} shortcut="Esc">
          Menu
        </Action>
        <Action run={session.launch} shortcut="R">
          Replay
        </Action>
        <Action run={session.toggleSound} shortcut="M" pressed={shown.muted.value}>
          Mute
        </Action>
        {Object.keys(cutscenes).map((id) => (
          <Action key={id} run={() => session.playCutscene(id)}>
            Cutscene: {id}
          </Action>
        ))}
      </div>
    </header>
  )
}

export function PilotPanel({ session: { cradl } }: Props): VNode {
  const { pilot } = choice.value
  const [alive, inCombat] = [shown.alive.value, shown.inCombat.value]
  return (
    <aside class="pilot-panel" aria-label="Pilot">
      <div class="reactions">
        <Action run={() => cradl.reportXp('Piloting', 25)}>Gain XP</Action>
        <Action run={() => cradl.reportLevelUp('Piloting', 2)}>Level up</Action>
        <Action run={() => cradl.reportDamage(30)}>Damage</Action>
        <Action run={() => cradl.reportStatus(Tags.InCombat, !inCombat)} pressed={inCombat}>
          Combat
        </Action>
        <Action run={() => cradl.setAlive(!alive)}>{alive ? 'Die' : 'Respawn'}</Action>
      </div>
      <figure>
        <div id="portrait" />
        <figcaption>{pilot === null ? 'No pilot' : cradl.content.pilots?.[pilot].name}</figcaption>
      </figure>
    </aside>
  )
}

interface ActionProps {
  readonly run: () => void
  readonly shortcut?: string
  readonly pressed?: boolean
  readonly children: ComponentChildren
}

function Action({ run, shortcut, pressed, children }: ActionProps): VNode {
  // A clicked button must not take the focus, or it would keep Space and Enter from the game.
  return (
    <button type="button" aria-pressed={pressed} onClick={run} onMouseDown={(event) => event.preventDefault()}>
      {shortcut && <kbd>{shortcut}</kbd>}
      {children}
    </button>
  )
}
