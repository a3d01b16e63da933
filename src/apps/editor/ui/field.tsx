import type { ComponentChildren, JSX } from 'preact'
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import type { Json } from '../../../assets/json-edit/tree.js'
import { formatColor, isColor, parseColor } from '../../../sequence/color.js'
import { Suggestions } from './ask.js'
import { Select } from './controls.js'
import { findElement, focusedElement } from './root.js'

export interface FieldSpec {
  readonly label: string
  readonly type: 'number' | 'string' | 'lines' | 'color' | 'boolean' | 'json' | 'choice'
  /** Leaving it empty removes the key. */
  readonly optional?: boolean
  /** What an absent key means. */
  readonly fallback?: Json
  readonly options?: readonly (readonly [Json, string])[]
  readonly suggestions?: readonly string[]
  /** The id of a list of suggestions that many fields share. */
  readonly list?: string
  readonly unit?: string
  readonly tip?: string
  /** The field that takes the keyboard when its thing is added or opened. */
  readonly main?: boolean
}

interface FieldProps extends FieldSpec {
  readonly value: Json | undefined
  /** The selected things disagree. */
  readonly mixed?: boolean
  readonly fault?: string
  readonly children?: ComponentChildren
  onChange(value: Json | undefined): void
}

/** Whether the user spells the value out, and does not pick it. */
export function isTyped({ type }: FieldSpec): boolean {
  return type !== 'choice' && type !== 'boolean'
}

/** Throws what is wrong with the text. */
function parse(text: string, { type, optional }: FieldSpec): Json | undefined {
  if (text.trim() === '' && optional) return undefined
  if (type === 'json') return JSON.parse(text)
  if (type !== 'number') return text
  if (text.trim() === '' || !Number.isFinite(Number(text))) throw new Error('Type a number, such as 1.5')
  return Number(text)
}

export function Field(props: FieldProps): JSX.Element {
  const { label, type, value, fallback, mixed, onChange } = props
  const id = useId()
  const [typed, setTyped] = useState<string>()
  const [refusal, setRefusal] = useState<string>()
  const fault = refusal ?? props.fault
  const spell = (shown: Json | undefined): string =>
    shown === undefined ? '' : typeof shown === 'string' && type !== 'json' ? shown : JSON.stringify(shown)

  /** Writes what is being typed, if anything is. */
  const write = (text: string): void => {
    if (!unwritten.current) return
    try {
      const isNew = mixed || text !== spell(value)
      const parsed = isNew ? parse(text, props) : value
      unwritten.current = undefined
      if (isNew) onChange(parsed)
      setTyped(undefined)
      setRefusal(undefined)
    } catch (error) {
      setRefusal(type === 'json' ? 'Type JSON, such as { "berth": 2 }' : (error as Error).message)
    }
  }
  const unwritten = useRef<HTMLInputElement | undefined>(undefined)
  const latest = useRef(write)
  latest.current = write
  // Not every browser blurs a field that is taken off the page.
  useLayoutEffect(() => () => latest.current(unwritten.current?.value ?? ''), [])
  const onKeyDown = (event: KeyboardEvent): void => {
    const input = event.currentTarget as HTMLInputElement
    if (event.key === 'Escape') input.value = mixed ? '' : spell(value)
    else if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return
    event.preventDefault()
    event.stopPropagation()
    input.blur()
  }
  const typing = {
    id,
    value: typed ?? (mixed ? '' : spell(value)),
    placeholder: mixed ? 'mixed' : spell(fallback),
    autocomplete: 'off',
    'aria-invalid': fault !== undefined,
    'data-main': props.main,
    onInput(event: Event) {
      unwritten.current = event.currentTarget as HTMLInputElement
      setTyped(unwritten.current.value)
    },
    onBlur: (event: Event) => write((event.currentTarget as HTMLInputElement).value),
    onKeyDown,
  }
  const set = (next: Json): void => onChange(props.optional && next === fallback ? undefined : next)
  const current = value === undefined ? fallback : value

  return (
    <div class="field" title={props.tip}>
      <label for={id}>{label}</label>
      <div class="control" data-unit={props.unit}>
        {type === 'choice' ? (
          <Select
            id={id}
            label={label}
            value={mixed ? undefined : current}
            options={props.options ?? []}
            onChange={(next) => set(next ?? null)}
          />
        ) : type === 'boolean' ? (
          <input
            id={id}
            type="checkbox"
            checked={current === true}
            indeterminate={mixed}
            onChange={({ currentTarget }) => {
              const { checked } = currentTarget
              // If the change is refused, nothing renders the box again.
              currentTarget.checked = current === true
              set(checked)
            }}
          />
        ) : type === 'lines' ? (
          <textarea {...typing} rows={3} />
        ) : (
          <input
            {...typing}
            list={props.suggestions ? `${id}-list` : props.list}
            spellcheck={false}
            onFocus={(event) => event.currentTarget.select()}
          />
        )}
        {type === 'color' && (
          <input
            type="color"
            aria-label={`Pick ${label}`}
            value={isColor(value) ? formatColor(parseColor(value)) : '#000000'}
            onChange={(event) => onChange(event.currentTarget.value)}
          />
        )}
        {props.suggestions && <Suggestions id={`${id}-list`} values={props.suggestions} />}
      </div>
      {props.children}
      {fault && <p class="fault">{fault}</p>}
    </div>
  )
}

/** Hands the keyboard to the details' main field, once it has been drawn. */
export function focusMainField(): void {
  queueMicrotask(() => {
    const field = findElement<HTMLInputElement>('.details [data-main]')
    field?.focus()
    field?.select?.()
  })
}

/** Commits whatever is being typed. */
export function leaveField(): void {
  focusedElement('.field *, .timecode *')?.blur()
}
