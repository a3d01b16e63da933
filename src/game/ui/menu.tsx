import type { ComponentChildren, VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { useServices } from './services.js'

interface MenuProps {
  readonly name: string
  readonly class: string
  readonly onBack?: () => void
  readonly children: ComponentChildren
}

/** A screen of ordinary controls, which CRADL lets keys and gamepads work for as long as it is shown. */
export function Menu({ name, class: className, onBack, children }: MenuProps): VNode {
  const { input, audio } = useServices()
  const root = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = root.current as HTMLElement
    return input.openMenu(element, { onBack, onMove: () => audio.playEffect('ui-move') })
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
