import type { Capture } from './capture.js'
import { isClaimed, type Surface } from './controls.js'
import type { Menus } from './menu/menus.js'
import { takesText, targetOf, usesKey } from './targets.js'

const MODIFIERS = ['Control', 'Alt', 'Meta'] as const

/** Reports keys by their place on the keyboard, so that WASD is the same cluster in every layout. */
export function listenToKeyboard(
  { cradl, controls, signal }: Surface,
  source: EventTarget,
  { capture, menus }: { readonly capture: Capture; readonly menus: Menus },
): void {
  /** A chord such as Ctrl+S is the browser's, unless the game has bound that modifier. */
  function isShortcut(event: KeyboardEvent): boolean {
    const bound = (name: string): boolean => ['Left', 'Right'].some((side) => isClaimed(cradl, `key:${name}${side}`))
    return MODIFIERS.some((name) => event.getModifierState(name) && !event.code.startsWith(name) && !bound(name))
  }

  function belongsToPage(event: KeyboardEvent): boolean {
    if (capture.waiting) return isShortcut(event)
    const target = targetOf(event)
    if (event.defaultPrevented || event.isComposing || takesText(target) || isShortcut(event)) return true
    return !menus.open && usesKey(target, event.code)
  }

  function press(event: KeyboardEvent): void {
    const control = `key:${event.code}`
    if (event.repeat && controls.isWithheld(control)) event.preventDefault()
    if (!event.code || belongsToPage(event)) return
    // A repeat is never a new press, not even when it is the first that is heard after a blur.
    const withheld = !event.repeat && controls.set(control, 1)
    // Tab stays with a menu, whatever the game has bound it to.
    if (withheld || (!menus.open && isClaimed(cradl, control))) event.preventDefault()
  }

  function release(event: KeyboardEvent): void {
    // Firefox clicks a focused button when Space comes up.
    if (controls.set(`key:${event.code}`, 0)) event.preventDefault()
    // macOS sends no keyup for keys that are released under Command.
    if (event.key === 'Meta') controls.releaseAll('key')
  }

  source.addEventListener('keydown', press as EventListener, { signal })
  // A release counts wherever the focus has gone meanwhile, and whoever stops the event.
  window.addEventListener('keyup', release, { capture: true, signal })
}
