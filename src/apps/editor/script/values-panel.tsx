import type { JSX } from 'preact'
import { ownValue } from '../../../common/maps.js'
import { game } from '../stage/game.js'
import { notify } from '../state/notices.js'
import { Button, Section } from '../ui/controls.js'
import { setValue, setValues, staged } from './staging.js'

const spelt = (value: unknown): string => (Array.isArray(value) ? value.join(', ') : String(value))

/** As the kind of value that it replaces. A function's result is of whatever kind it looks like. */
function parse(text: string, name: string, like: unknown): unknown {
  const number = text.trim() === '' ? Number.NaN : Number(text)
  if (name.endsWith('()'))
    return Number.isFinite(number) ? number : (ownValue({ true: true, false: false }, text) ?? text)
  if (Array.isArray(like)) return text.split(/[\s,]+/).filter(Boolean)
  if (typeof like !== 'number') return text
  if (!Number.isFinite(number)) notify(`${name} takes a number, such as 3.`, 'bad')
  return Number.isFinite(number) ? number : like
}

interface RowProps {
  readonly name: string
  readonly first: unknown
  readonly now: unknown
  readonly assumed: boolean
}

function Row({ name, first, now, assumed }: RowProps): JSX.Element {
  const isSet = Object.hasOwn(setValues.value, name)
  const value = isSet ? setValues.value[name] : first
  return (
    <li class={isSet ? 'set' : assumed ? 'assumed' : undefined}>
      <code title={name}>{name}</code>
      {typeof first === 'boolean' && !name.endsWith('()') ? (
        <input type="checkbox" aria-label={name} checked={value === true} onChange={() => setValue(name, !value)} />
      ) : (
        <input
          key={spelt(value)}
          aria-label={name}
          defaultValue={spelt(value)}
          onChange={({ currentTarget }) => {
            const typed = parse(currentTarget.value, name, first)
            currentTarget.value = spelt(typed)
            setValue(name, typed)
          }}
        />
      )}
      <span class="hint">
        {assumed && !isSet && <em title="The line is only reached with this value">assumed</em>}
        {spelt(now) !== spelt(first) && ` → ${spelt(now)} here`}
      </span>
      {isSet && <Button icon="undo" label={`Unset ${name}`} onClick={() => setValue(name, undefined)} />}
    </li>
  )
}

/** The story's variables as the scene begins, and what the game's functions are taken to give. */
export function ValuesPanel(): JSX.Element {
  const { request, way, first = {}, values = {} } = staged.value ?? {}
  const calls = (request?.script.outline.externals ?? []).map((name) => `${name}()`)
  const given = Object.fromEntries(calls.map((name) => [name, way?.start.values[name] ?? 0]))
  const [before, after] = [
    { ...first, ...given },
    { ...values, ...given },
  ]
  const isAssumed = (name: string): boolean => Object.hasOwn(way?.assumed ?? {}, name)
  return (
    <Section title="Variables" icon="text">
      <ul class="values">
        {Object.keys(before).map((name) => (
          <Row key={name} name={name} first={before[name]} now={after[name]} assumed={isAssumed(name)} />
        ))}
      </ul>
      <p class="hint">
        {Object.keys(before).length === 0
          ? 'This story has none.'
          : `As the scene begins${game ? ', on a copy of your game’s' : ''}.`}
      </p>
    </Section>
  )
}
