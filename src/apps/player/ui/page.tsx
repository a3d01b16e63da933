import type { VNode } from 'preact'
import type { Session } from '../session.js'
import { menuOpen, notes, shown } from '../state.js'
import { FlightBar, PilotPanel, SignalPrompt } from './hud.js'
import { Menu } from './menu.js'

export function Page({ session }: { readonly session: Session }): VNode {
  return (
    <>
      {menuOpen.value && <Menu session={session} />}
      {shown.hud.value && !menuOpen.value && <FlightBar session={session} />}
      {shown.hud.value && <PilotPanel session={session} />}
      {!menuOpen.value && <SignalPrompt session={session} />}
      <Notes />
    </>
  )
}

function Notes(): VNode {
  return (
    <div class={shown.hud.value ? 'notes' : 'notes brief'} role="log">
      {notes.value.map(({ id, kind, text }) => (
        <p key={id} class={kind}>
          {text}
        </p>
      ))}
    </div>
  )
}

export function Failure({ message }: { readonly message: string }): VNode {
  return (
    <div class="failure" role="alert">
      <h1>This pack cannot be played</h1>
      <pre>{message}</pre>
      <button type="button" class="primary" onClick={() => location.reload()}>
        Try again
      </button>
    </div>
  )
}
