import { endsByAiming, holdOn, MENU, type PressRun, pressOn, SLOWEST_SKIP_BEAT } from '../../common/presses.js'
import type { CradlCore } from '../../cradl.js'
import type { Point } from '../../sequence/types.js'
import { commandOf, type Menus } from './menu/menus.js'
import { buttonOf, takesText, targetOf } from './targets.js'

/** Clicks or taps further apart than this, in CSS pixels, were aimed afresh. */
const SAME_SPOT = 56

interface Spot extends Point {
  readonly run: PressRun
  /** The button that the run began on. */
  readonly button: Element | null
}

export interface StraySources {
  readonly menus: Menus
  /** Where clicks and taps count even on no button. */
  readonly area: Element
  readonly keyboard: EventTarget | false
  readonly signal: AbortSignal
}

/** The same rule for a gamepad, which raises no events. */
export interface StrayPresses {
  isStray(control: string): boolean
  noteRelease(control: string): void
}

/**
 * Holds the page to the rule of `pressOn`. The install never hears the presses that go to the box, a menu or a game's
 * own buttons and listeners, so a stray one is stopped here before any of them.
 */
export function stopStrayPresses(cradl: CradlCore, { menus, area, keyboard, signal }: StraySources): StrayPresses {
  const runs = new Map<string, PressRun>()
  const strayKeys = new Set<string>()
  let spots: Spot[] = []
  let press = { id: -1, stray: false, target: '', button: null as Element | null }
  let clock = { now: 0, page: 0, game: 0 }

  // Each menu is a thing of its own, or a double click on "New game" could also answer "Are you sure?".
  const currentTarget = (): string => (menus.open ? `${MENU} ${menus.serial}` : cradl.input.target)

  /** A game may stop ticking under its menu, and a test may tick faster than time passes. */
  function now(): number {
    const [page, game] = [performance.now() / 1000, cradl.time]
    clock = { now: clock.now + Math.max(page - clock.page, game - clock.game), page, game }
    return clock.now
  }

  function isStray(control: string): boolean {
    const target = currentTarget()
    const command = commandOf(control)
    // Moving and pausing lose nothing, and must never be dead.
    if (command && command !== 'confirm' && command !== 'back') {
      for (const [name, run] of runs) if (endsByAiming(run, menus.open ? MENU : target)) runs.delete(name)
      return false
    }
    const { gameplay = {}, system = {} } = cradl.input.map
    const always = [...Object.values(system), ...Object.values(gameplay).filter(({ axis }) => axis)]
    if (always.some(({ controls }) => controls.includes(control))) return false
    const used = menus.open ? command !== undefined : cradl.input.canUse(control)
    const run = pressOn(runs.get(control), now(), target, used)
    runs.set(control, run)
    return run.target !== target && (used || run.used)
  }

  function noteRelease(control: string): void {
    const run = runs.get(control)
    if (run) runs.set(control, holdOn(run, now()))
  }

  function onKey(event: KeyboardEvent): void {
    if (takesText(targetOf(event))) return
    const control = `key:${event.code}`
    if (event.repeat) {
      // A key that is held would work a button that has just taken the focus.
      const run = runs.get(control)
      if (run?.used && run.target !== currentTarget()) stop(event)
      return
    }
    if (event.type === 'keydown') strayKeys[isStray(control) ? 'add' : 'delete'](control)
    if (strayKeys.has(control)) stop(event)
  }

  function onPointerDown(event: PointerEvent): void {
    const { clientX: x, clientY: y, pointerId: id } = event
    const [at, target, button] = [now(), currentTarget(), buttonOf(event)]
    press = { id, stray: false, target, button }
    if (!button && !event.composedPath().includes(area)) return
    const last = spots.find((spot) => isNear(spot, event))
    // A button that has stayed under the finger, such as Pause, is still what it means to press.
    const stayed = button !== null && button === last?.button
    const control = event.pointerType === 'touch' ? 'touch:skip' : `pointer:${event.button}`
    const run = pressOn(
      stayed ? { ...last.run, target } : last?.run,
      at,
      target,
      !!button || cradl.input.canUse(control),
    )
    press.stray = run.target !== target
    spots = [
      { x, y, run, button: press.stray ? (last?.button ?? null) : button },
      ...spots.filter((spot) => spot !== last && at - spot.run.at < SLOWEST_SKIP_BEAT),
    ]
    if (press.stray) stop(event)
  }

  function onPointerUp(event: PointerEvent): void {
    spots = spots.map((spot) => (isNear(spot, event) ? { ...spot, run: holdOn(spot.run, now()) } : spot))
    if (press.stray && event.pointerId === press.id) stop(event)
  }

  function onClick(event: MouseEvent): void {
    // A click that a key or a script makes has no count, and is no part of that press.
    if (event.detail === 0) return
    // A tap clicks whatever lies under the finger as it lifts, which the tap itself may have brought there.
    const moved = buttonOf(event) !== press.button && currentTarget() !== press.target
    if (press.stray || moved) stop(event)
  }

  const options = { capture: true, signal }
  if (keyboard)
    for (const type of ['keydown', 'keyup']) keyboard.addEventListener(type, onKey as EventListener, options)
  window.addEventListener('pointerdown', onPointerDown, options)
  window.addEventListener('pointerup', onPointerUp, options)
  window.addEventListener('touchstart', (event) => press.stray && event.stopImmediatePropagation(), options)
  for (const type of ['mousedown', 'click'] as const) window.addEventListener(type, onClick, options)
  return { isStray, noteRelease }
}

function isNear({ x, y }: Point, { clientX, clientY }: PointerEvent): boolean {
  return Math.hypot(x - clientX, y - clientY) < SAME_SPOT
}

function stop(event: Event): void {
  event.preventDefault()
  event.stopImmediatePropagation()
}
