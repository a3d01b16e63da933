/** One style over a part of a plain text. Offsets are those of `slice`, and a pause has no length. */
export interface Span {
  readonly start: number
  readonly end: number
  /** `b`, `i`, `color`, `wave`, `shake`, `ruby`, `speed`, `pause`, or one of the pack's `styles`. */
  readonly style: string
  /** The colour, the ruby's reading, the speed's factor or the pause's seconds. */
  readonly value?: string | number
}

/** What a name of the pack's own, as in `<clue>`, stands for. */
export interface TextStyle {
  /** Any CSS colour. */
  readonly color?: string
  readonly bold?: boolean
  readonly italic?: boolean
  readonly wave?: boolean
  readonly shake?: boolean
  /** Multiplies the text speed. */
  readonly speed?: number
}

export interface StyledText {
  /** Without its markup. */
  readonly text: string
  /** In the order of their opening, so of two that overlap the later one wins. */
  readonly spans: readonly Span[]
}

export interface Markup extends StyledText {
  /** What is broken in it, in words. The text shows all the same. */
  readonly faults: readonly string[]
}

export interface MarkupOptions {
  readonly styles?: Readonly<Record<string, TextStyle>>
  /** The parts that a story printed, such as a typed name. They may fill in a tag's value, and make no tag. */
  readonly printed?: readonly (readonly [start: number, end: number])[]
}

type Look = Pick<Span, 'style' | 'value'>
type OpenSpan = { -readonly [Key in keyof Span]: Span[Key] }

const TAG = /<(\/?)([\p{L}\p{M}\p{N}_-]+)(?: *=([^<>]*?)| *)\/?>/gu
const COLOR = /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]+|[a-z]+\([\w\s.,%/-]+\))$/i
const SWITCHES = { b: 'bold', i: 'italic', wave: 'wave', shake: 'shake' } as const
const EXAMPLES: Readonly<Record<string, string>> = { color: '=gold', speed: '=2', pause: '=0.5' }
const BUILT_IN = [...Object.keys(SWITCHES), ...Object.keys(EXAMPLES), 'ruby']
/** HTML's parts of a ruby: the reading, and brackets for where there is no ruby. */
const RUBY_PARTS = ['rt', 'rp']

/** Parts a line into its plain text and its styles. Whatever in angle brackets is no markup stays text. */
export function parseMarkup(source: string, { styles = {}, printed = [] }: MarkupOptions = {}): Markup {
  const spans: OpenSpan[] = []
  const faults: string[] = []
  const open: { readonly name: string; readonly spans: OpenSpan[]; readonly start: number }[] = []
  let text = ''
  let read = 0

  function begin(name: string, looks: readonly Look[]): void {
    const begun = looks.map((look) => ({ start: text.length, end: text.length, ...look }))
    spans.push(...begun)
    if (name !== 'pause') open.push({ name, spans: begun, start: text.length })
  }

  function close(index: number): void {
    const { name, start } = open[index]
    // As in HTML, the end of a ruby ends its reading too.
    if (name === 'ruby' && open.at(-1)?.name === 'rt') close(open.length - 1)
    if (RUBY_PARTS.includes(name)) takeRubyPart(name, start)
    for (const span of open.splice(index, 1)[0].spans) span.end = text.length
  }

  /** A reading belongs to the text since the last one, and is no part of the plain text. */
  function takeRubyPart(name: string, start: number): void {
    const reading = text.slice(start)
    text = text.slice(0, start)
    for (const span of spans)
      Object.assign(span, { start: Math.min(span.start, start), end: Math.min(span.end, start) })
    const ruby = open.findLast((tag) => tag.name === 'ruby')?.spans
    if (name !== 'rt' || !ruby) return
    const rest = { start, end: start, style: 'ruby', value: '' }
    Object.assign(ruby.splice(0, 1, rest)[0], { end: start, value: reading })
    spans.push(rest)
  }

  for (const { 0: tag, 1: closes, 2: written, 3: given, index } of masked(source, printed).matchAll(TAG)) {
    const lower = written.toLowerCase()
    const inRuby = RUBY_PARTS.includes(lower) && open.some(({ name }) => name === 'ruby')
    const own = Object.keys(styles).find((name) => name.localeCompare(written, 'en', { sensitivity: 'accent' }) === 0)
    const name = inRuby || BUILT_IN.includes(lower) ? lower : own
    if (name === undefined) continue
    const valueAt = index + tag.indexOf('=') + 1
    const value = given === undefined ? undefined : unquoted(source.slice(valueAt, valueAt + given.length))
    const opener = closes ? open.findLastIndex((other) => other.name === name) : -1
    const looks = closes ? undefined : inRuby ? [] : looksOf(name, value, BUILT_IN.includes(name) ? {} : styles[name])
    if (!looks && opener < 0) {
      const shown = source.slice(index, index + tag.length)
      faults.push(closes ? `${shown} closes nothing` : `${shown} should be like <${name}${EXAMPLES[name] ?? ''}>`)
      continue
    }
    text += source.slice(read, index)
    read = index + tag.length
    if (looks) begin(name, looks)
    else close(opener)
  }
  text += source.slice(read)
  // A speed is often set for the rest of a line.
  for (const { name } of open) if (name !== 'speed') faults.push(`<${name}> is never closed`)
  while (open.length > 0) close(open.length - 1)
  const kept = spans.filter(({ start, end, style, value }) => style === 'pause' || (end > start && value !== ''))
  return { text, spans: kept, faults }
}

/** Blanks what was printed with a character that no tag's name or brackets can hold. */
function masked(source: string, printed: NonNullable<MarkupOptions['printed']>): string {
  return printed.reduce(
    (text, [start, end]) => text.slice(0, start) + '\0'.repeat(end - start) + text.slice(end),
    source,
  )
}

function unquoted(value: string): string {
  return value.trim().replace(/^(["'])(.*)\1$/s, '$2')
}

/** What a tag stands for. Undefined if its value is wrong. */
function looksOf(style: string, value: string | undefined, own: TextStyle): Look[] | undefined {
  if (style === 'ruby') return [{ style, value: value ?? '' }]
  if (style === 'color') return COLOR.test(value ?? '') ? [{ style, value }] : undefined
  if (style === 'speed' || style === 'pause') {
    // Translators write their own decimal comma.
    const amount = /^\d*[.,]?\d+$/.test(value ?? '') ? Number(value?.replace(',', '.')) : -1
    return amount > 0 || (amount === 0 && style === 'pause') ? [{ style, value: amount }] : undefined
  }
  if (value !== undefined) return undefined
  return [
    { style },
    ...Object.entries(SWITCHES).flatMap(([name, key]) => (own[key] ? { style: name } : [])),
    ...(['color', 'speed'] as const).flatMap((name) => (own[name] ? { style: name, value: own[name] } : [])),
  ]
}
