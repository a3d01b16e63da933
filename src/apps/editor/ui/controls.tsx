import type { Signal } from '@preact/signals'
import type { ComponentChildren, JSX } from 'preact'
import { Icon, type IconName } from './icon.js'

interface ButtonProps {
  readonly label: string
  readonly icon?: IconName
  /** Shows the label beside the icon, and not only as its name. */
  readonly worded?: boolean
  /** More than the label, such as the shortcut. */
  readonly tip?: string
  readonly pressed?: boolean
  readonly disabled?: boolean
  readonly class?: string
  onClick(): void
}

export function Button({
  label,
  icon,
  worded = !icon,
  tip,
  pressed,
  disabled,
  onClick,
  ...rest
}: ButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={`${worded ? '' : 'bare'} ${rest.class ?? ''}`}
      aria-label={label}
      aria-pressed={pressed}
      title={tip ?? label}
      disabled={disabled}
      onClick={() => onClick()}
    >
      {icon && <Icon name={icon} />}
      {worded && label}
    </button>
  )
}

export function Toggle({ state, ...button }: Omit<ButtonProps, 'onClick'> & { state: Signal<boolean> }): JSX.Element {
  return <Button {...button} pressed={state.value} onClick={() => (state.value = !state.value)} />
}

export function Tabs<Value extends string>(props: {
  label: string
  state: Signal<Value>
  tabs: Readonly<Record<Value, string>>
}): JSX.Element {
  return (
    <fieldset class="tabs" aria-label={props.label}>
      {(Object.entries(props.tabs) as [Value, string][]).map(([value, label]) => (
        <Button
          key={value}
          label={label}
          pressed={props.state.value === value}
          onClick={() => (props.state.value = value)}
        />
      ))}
    </fieldset>
  )
}

export function Select<Value>(props: {
  label: string
  id?: string
  value: Value
  options: readonly (readonly [Value, string])[]
  onChange(value: Value): void
}): JSX.Element {
  const { label, id, value, options, onChange } = props
  const chosen = options.findIndex(([option]) => option === value)
  return (
    <select
      id={id}
      aria-label={label}
      title={label}
      value={chosen}
      onChange={({ currentTarget }) => {
        const [picked] = options[Number(currentTarget.value)]
        // If the change is refused, nothing renders the list again.
        currentTarget.value = String(chosen)
        onChange(picked)
      }}
    >
      {chosen < 0 && (
        <option value={-1} disabled>
          {typeof value === 'string' ? value : '…'}
        </option>
      )}
      {options.map(([option, text], index) => (
        <option key={String(option)} value={index}>
          {text}
        </option>
      ))}
    </select>
  )
}

export function Section(props: {
  title: string
  icon?: IconName
  tools?: ComponentChildren
  children: ComponentChildren
}): JSX.Element {
  return (
    <section class="section" aria-label={props.title}>
      <header>
        {props.icon && <Icon name={props.icon} />}
        <h2>{props.title}</h2>
        {props.tools}
      </header>
      {props.children}
    </section>
  )
}

/** One of a sidebar's things to choose among. */
export function Entry(props: {
  chosen: boolean
  class?: string
  tip?: string
  children: ComponentChildren
  onClick(): void
}): JSX.Element {
  return (
    <button
      type="button"
      class={`entry ${props.class ?? ''}`}
      title={props.tip}
      aria-pressed={props.chosen}
      onClick={() => props.onClick()}
    >
      {props.children}
    </button>
  )
}

export function SearchBox({ label, state }: { label: string; state: Signal<string> }): JSX.Element {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      value={state}
      onInput={(event) => (state.value = event.currentTarget.value)}
    />
  )
}
