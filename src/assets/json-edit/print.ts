import { isObject, type Json } from './tree.js'

/** How a file is laid out, so that what is added to it looks like the rest. */
export interface Layout {
  readonly eol: string
  readonly indent: string
}

const WIDTH = 120

export function layoutOf(text: string): Layout {
  return { eol: /\r\n|\r|\n/.exec(text)?.[0] ?? '\n', indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ' }
}

/** Prints a new value. A list of objects takes one line for each, so that a changed key is a one-line diff. */
export function printValue(value: Json, layout: Layout, margin = ''): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value)
  const inner = margin + layout.indent
  const list = Array.isArray(value)
  const parts = list
    ? value.map((item) => printValue(item, layout, inner))
    : Object.entries(value).flatMap(([key, member]) =>
        member === undefined ? [] : `${JSON.stringify(key)}: ${printValue(member, layout, inner)}`,
      )
  const [open, close] = list ? '[]' : '{}'
  if (parts.length === 0) return `${open}${close}`
  const line = list ? `[${parts.join(', ')}]` : `{ ${parts.join(', ')} }`
  const fits = margin !== '' && margin.length + line.length <= WIDTH && !line.includes(layout.eol)
  if (list ? !value.some(isObject) : fits) return line
  const lead = layout.eol + inner
  return `${open}${lead}${parts.join(`,${lead}`)}${layout.eol}${margin}${close}`
}

export function printFile(value: Json): string {
  return `${printValue(value, layoutOf(''))}\n`
}
