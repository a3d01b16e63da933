import { type CutsceneDefinition, Tags } from 'cradl'
import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { isBackground } from '../scene-starter.js'
import type { Session } from '../session.js'
import { choice, menuOpen, shown } from '../state.js'

interface Props {
  readonly session: Session
}

export function FlightBar({ session }: Props): VNode {
  const { levels, cutscenes = {} } = session.stage.cradl.content
  const level = shown.level.value
  const openMenu = (): void => {
    menuOpen.value = true
  }
  // A small screen has room for the list of scenes only while it is wanted.
  const [listing, setListing] = useState(false)
  const toggle = (id: string): void => {
    setListing(false)
    session.togglePlayback(id)
  }
  const bar = useRef<HTMLElement>(null)
  useLayoutEffect(() => keepRadioUnder(bar.current as HTMLElement, session.screen.element), [session])
  return (
    <header class={listing ? 'flight listing' : 'flight'} ref={bar}>
      <h1>{level === null ? session.screen.info.name : (levels[level]?.name ?? level)}</h1>
      <p class="detail">
        <span data-testid="position">{shown.position}</span>
        <span class="wide"> · Fly with WASD, the arrows, a click or a gamepad</span>
      </p>
      <div class="row">
        <Action run={openMenu} shortcut="Esc">
          Menu
        </Action>
        <Action run={session.screen.launch} shortcut="R">
          Replay
        </Action>
        <Action run={() => session.toggleSound()} shortcut="M" pressed={shown.muted.value}>
          Mute
        </Action>
        {Object.keys(cutscenes).length > 0 && (
          <span class="narrow">
            <Action run={() => setListing(!listing)} pressed={listing}>
              Scenes
            </Action>
          </span>
        )}
      </div>
      <div class="row scenes">
        {Object.entries(cutscenes).map(([id, cutscene]) => (
          <Action key={id} run={() => toggle(id)} pressed={shown.running.value.includes(id)}>
            <span class="detail">{kindOf(cutscene)}</span> {id}
          </Action>
        ))}
      </div>
    </header>
  )
}

/** The bar is as tall as the pack's cutscenes make it. */
function keepRadioUnder(bar: HTMLElement, stage: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    stage.style.setProperty('--cradl-radio-top', `${bar.offsetTop + bar.offsetHeight + 8}px`),
  )
  observer.observe(bar)
  return () => observer.disconnect()
}

function kindOf(cutscene: CutsceneDefinition): string {
  if (isBackground(cutscene)) return 'Background'
  return cutscene.story === undefined ? 'Cutscene' : 'Conversation'
}

/** A pack cannot send a signal by itself, so the author stands in for the game. */
export function SignalPrompt({ session }: Props): VNode | null {
  const name = shown.signal.value
  if (name === undefined) return null
  return (
    <div class="signal">
      <Action run={() => session.stage.cradl.signal(name)}>Send the signal “{name}”</Action>
    </div>
  )
}

export function PilotPanel({ session }: Props): VNode {
  const { cradl } = session.stage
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
        <figcaption>{pilot === null ? 'No pilot' : cradl.content.pilots?.[pilot]?.name}</figcaption>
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
