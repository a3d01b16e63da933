import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useServices } from './services.js'

interface MenuProps {
  readonly name: string
  readonly class: string
  readonly onBack?: () => void
  readonly children: ComponentChildren
}

/** For each screen, which of its buttons opened the one on top of it. The focus goes back there. */
const openers = new Map<string, number>()

/** A screen of ordinary controls, which CRADL lets keys and gamepads work for as long as it is shown. */
export function Menu({ name, class: className, onBack, children }: MenuProps): VNode {
  const { game, input, audio } = useServices()
  const root = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = root.current as HTMLElement
    const buttons = (): HTMLElement[] => [...element.querySelectorAll('button')]
    const depth = game.menus.length
    buttons()[openers.get(name) ?? -1]?.focus({ focusVisible: true } as FocusOptions)
    const close = input.openMenu(element, { onBack, onMove: () => audio.playEffect('ui-move') })
    return () => {
      const covered = game.menus.length > depth
      openers.set(name, covered ? buttons().indexOf(document.activeElement as HTMLElement) : -1)
      close()
    }
  }, [input, audio])
  return (
    <div ref={root} class={`menu ${className}`} role="dialog" aria-label={name}>
      {children}
    </div>
  )
}

interface ButtonProps {
  readonly onClick: () => void
  readonly primary?: boolean
  /** Starts a level, which begins in silence. */
  readonly silent?: boolean
  readonly children: ComponentChildren
}

export function Button({ onClick, primary, silent, children }: ButtonProps): VNode {
  const { audio } = useServices()
  function click(event: Event): void {
    event.stopPropagation()
    if (!silent) audio.playEffect('ui-select')
    onClick()
  }
  return (
    <button type="button" class={primary ? 'primary' : undefined} onClick={click}>
      {children}
    </button>
  )
}
