import type { Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { Icon, type IconName } from './icon.js'
import { within } from './root.js'

export interface MenuItem {
  readonly label: string
  readonly icon: IconName
  choose(): void
}

interface MenuProps {
  readonly open: Signal<boolean>
  readonly items: readonly MenuItem[]
}

const MARGIN = 4

function Items({ open, items }: MenuProps): JSX.Element {
  const menu = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = menu.current as HTMLElement
    const { left, top } = (element.previousElementSibling as HTMLElement).getBoundingClientRect()
    element.style.left = `${left}px`
    element.style.top = `${Math.max(MARGIN, top - element.offsetHeight - MARGIN)}px`
    element.querySelector('button')?.focus()
    const dismiss = (event: Event): void => {
      if (!within(event, '.menu, [aria-haspopup]')) open.value = false
    }
    addEventListener('pointerdown', dismiss, true)
    return () => removeEventListener('pointerdown', dismiss, true)
  }, [open])
  const onKeyDown = (event: KeyboardEvent): void => {
    const buttons = [...(menu.current?.querySelectorAll('button') ?? [])]
    const step = event.key === 'ArrowDown' ? 1 : event.key === 'ArrowUp' ? -1 : 0
    if (step) buttons.at((buttons.indexOf(event.target as HTMLButtonElement) + step) % buttons.length)?.focus()
    if (event.key === 'Escape' || event.key === 'Tab') open.value = false
    event.stopPropagation()
  }
  return (
    <div ref={menu} class="menu" role="menu" onKeyDown={onKeyDown}>
      {items.map(({ label, icon, choose }) => (
        <button
          key={label}
          type="button"
          role="menuitem"
          onClick={() => {
            open.value = false
            choose()
          }}
        >
          <Icon name={icon} />
          {label}
        </button>
      ))}
    </div>
  )
}

/** A button with a menu above it. Safari has no `popover` before 17. */
export function MenuButton(props: MenuProps & { tip: string; children: ComponentChildren }): JSX.Element {
  const { open, items, tip, children } = props
  return (
    <>
      <button
        type="button"
        class="accent"
        title={tip}
        aria-haspopup="menu"
        aria-expanded={open.value}
        onClick={() => (open.value = !open.value)}
      >
        {children}
      </button>
      {open.value && <Items open={open} items={items} />}
    </>
  )
}
