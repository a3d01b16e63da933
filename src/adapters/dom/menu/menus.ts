import type { Controls } from '../controls.js'
import { adjust, confirm } from './adjust.js'
import { type Direction, focusedIn, focusItem, menuItems, neighbour } from './focus.js'

const REPEAT_AFTER_MS = 400
const REPEAT_EVERY_MS = 110

type Command = Direction | 'confirm' | 'back'

const BINDINGS: Readonly<Record<Command, readonly string[]>> = {
  up: ['key:ArrowUp', 'key:KeyW', 'pad:12', 'pad:axis1-'],
  down: ['key:ArrowDown', 'key:KeyS', 'pad:13', 'pad:axis1+'],
  left: ['key:ArrowLeft', 'key:KeyA', 'pad:14', 'pad:axis0-'],
  right: ['key:ArrowRight', 'key:KeyD', 'pad:15', 'pad:axis0+'],
  confirm: ['key:Enter', 'key:NumpadEnter', 'key:Space', 'pad:0'],
  back: ['key:Escape', 'pad:1'],
}

export function commandOf(control: string): Command | undefined {
  return (Object.keys(BINDINGS) as Command[]).find((name) => BINDINGS[name].includes(control))
}

export interface MenuOptions {
  /** Called on Escape or the gamepad's B. Without it, those reach the game. */
  readonly onBack?: () => void
  /** Called when the focus has moved, to play a sound, say. */
  readonly onMove?: (item: HTMLElement) => void
}

export interface Menus {
  readonly open: boolean
  /** Tells the menu on top from every other that has been opened. */
  readonly serial: number | undefined
  push(root: HTMLElement, options?: MenuOptions): () => void
  /** Offers a press, and returns whether it was taken. */
  take(control: string): boolean
  /** Repeats a direction that is being held. */
  repeat(controls: Controls): void
}

interface Menu extends MenuOptions {
  readonly root: HTMLElement
  readonly serial: number
}

/** Works ordinary DOM controls from keys and gamepads. These bindings are fixed, so no rebinding can lock a menu. */
export function createMenus(lifetime: AbortSignal): Menus {
  const stack: Menu[] = []
  let opened = 0
  let held: { readonly control: string; readonly direction: Direction; due: number } | null = null

  function run(menu: Menu, command: Direction | 'confirm'): void {
    const current = focusedIn(menu.root)
    if (current && command === 'confirm') {
      confirm(current)
      return
    }
    if (current && (command === 'left' || command === 'right') && adjust(current, command === 'left' ? -1 : 1)) return
    const items = menuItems(menu.root)
    const next = current && command !== 'confirm' ? neighbour(current, items, command) : items[0]
    if (!next) return
    focusItem(next)
    menu.onMove?.(next)
  }

  return {
    get open() {
      return stack.length > 0
    },
    get serial() {
      return stack.at(-1)?.serial
    },
    push(root, options) {
      if (lifetime.aborted) return () => {}
      const menu = { ...options, root, serial: opened++ }
      const opener = stack.length > 0 ? focusedIn(stack[stack.length - 1].root) : null
      stack.push(menu)
      held = null
      if (!focusedIn(root)) {
        const items = menuItems(root)
        const first = items.find((item) => item.autofocus) ?? items[0]
        if (first) focusItem(first)
      }
      return () => {
        if (!stack.includes(menu)) return
        const wasOnTop = stack.at(-1) === menu
        stack.splice(stack.indexOf(menu), 1)
        held = null
        // A button left with the focus would keep Space and Enter from the game.
        if (wasOnTop) focusedIn(root)?.blur()
        if (wasOnTop && opener) focusItem(opener)
      }
    },
    take(control) {
      const menu = stack.at(-1)
      if (!menu) return false
      const command = commandOf(control)
      if (!command) return false
      if (command === 'back') {
        menu.onBack?.()
        return menu.onBack !== undefined
      }
      held = command === 'confirm' ? null : { control, direction: command, due: performance.now() + REPEAT_AFTER_MS }
      run(menu, command)
      return true
    },
    repeat(controls) {
      if (held && !controls.isWithheld(held.control)) held = null
      if (!held || performance.now() < held.due) return
      held.due = performance.now() + REPEAT_EVERY_MS
      run(stack[stack.length - 1], held.direction)
    },
  }
}
