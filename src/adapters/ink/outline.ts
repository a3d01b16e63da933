import type { Fault } from '../../assets/fault.js'
import type { OutlineLine, StoryOutline, StoryPosition, StoryTag } from '../../assets/story/port.js'
import { COMPUTED } from '../../assets/strings/story-text.js'
import type { Writable } from '../../common/writable.js'
import type { CompiledStory } from './compiled.js'
import { type Container, globalsOf, type InkObject } from './inkjs.js'
import { type InkContainer, namedChildrenOf } from './json.js'
import { fieldOf, type Note } from './map/notes.js'
import { CHOICE, DIRECTION, LINE, type Part } from './map/part.js'
import type { StoryMap } from './map/story-map.js'
import { isAlternatives, isBlock, isEchoedChoice, isText, labelsOf, leadsAway, RETURN } from './map/tokens.js'

function tagsIn({ notes, positionOf }: StoryMap): StoryTag[] {
  const tags: Writable<StoryTag>[] = []
  let open: (typeof tags)[number] | undefined
  for (const [object, { token }] of notes) {
    // Ink 20 and older has whole tags as tokens.
    const whole = fieldOf(token, '#')
    if (token === '#' || whole) {
      tags.push({ text: whole ?? '', computed: false, position: positionOf(object) })
      open = whole ? undefined : tags.at(-1)
    } else if (token === '/#') open = undefined
    else if (open && isText(token)) {
      open.text += token.slice(1)
      open.position = positionOf(object)
    } else if (open) {
      open.computed = true
      open = undefined
    }
  }
  return tags
}

/** A line or a choice as it is written, and each direction that one of its branches begins. */
function linesOf(item: Part, map: StoryMap, objects = item.container.content.slice(item.from, item.to)): OutlineLine[] {
  const noteOf = (object: InkObject): Note => map.notes.get(object) as Note
  const choice = item.kind === CHOICE
  const printed: [number, number][] = []
  const tags: string[] = []
  const inner: OutlineLine[] = []
  let [text, inTag, varies, glue, divert, hasWords] = ['', false, false, false, false, false]
  let position: StoryPosition | undefined

  function write(words: string, object: InkObject, computed = false): void {
    if (inTag) tags[tags.length - 1] += words
    else {
      const start = text.length
      text += words.replace(/[ \t]+/g, ' ').replace(/(^| )$/.test(text) ? /^ / : /^/, '')
      if (computed) printed.push([start, text.length])
      if (words.trim()) position ??= map.positionOf(object)
      hasWords ||= words.trim() !== ''
    }
  }

  /** The branches of a condition or of alternatives, without the tokens that lead in and out. */
  const branchesOf = (container: Container): InkObject[][] =>
    namedChildrenOf(noteOf(container).token as InkContainer)
      .filter(([, tokens]) => !isBlock(tokens))
      .map(([name]) => (container.namedContent.get(name) as Container).content.slice(0, -1))

  /** `labels` is how many of the strings are a choice's words. */
  function read(content: readonly InkObject[], labels = 0): void {
    const shown: boolean[] = []
    const tokens = content.map((object) => noteOf(object).token)
    for (const [index, token] of tokens.entries()) {
      const object = content[index]
      const visible = shown.at(-1) !== false
      if (token === 'ev' || token === 'str') shown.push(token === 'str' && shown.length === 1 && labels-- > 0)
      else if (token === '/ev' || token === '/str') shown.pop()
      else if (token === 'out' && shown.at(-2) !== false) {
        const variable = tokens[index - 2] === 'ev' ? fieldOf(tokens[index - 1], 'VAR?') : undefined
        write(variable ? `{${variable}}` : COMPUTED, object, true)
      } else if (!visible) continue
      else if (token === '#' || token === '/#') {
        inTag = token === '#'
        if (inTag) tags.push('')
      } else if (isText(token)) write(token.slice(1), object)
      else if (token === '<>') glue = true
      else if (fieldOf(token, '#')) tags.push(fieldOf(token, '#') as string)
      else if (Array.isArray(token))
        readBranches(object as Container, Array.isArray(tokens[index - 1]) && !isAlternatives(token))
      // The end of the story or of a function joins nothing, and an echo's divert only fetches its words.
      else if (leadsAway(token) && !['end', 'done', '~ret'].includes(token as string))
        divert ||= !choice && fieldOf(tokens[index - 1], 'temp=') !== RETURN
    }
  }

  /** `follows` is true for a condition's second branch, which shares the first one's mark. */
  function readBranches(container: Container, follows: boolean): void {
    const lines = branchesOf(container).map((branch) => [branch, linesOf(item, map, branch)] as const)
    if (lines.length === 0) return
    const had = hasWords
    varies ||= !inTag
    if (!(follows && text.endsWith(COMPUTED))) write(COMPUTED, container, true)
    hasWords = had
    for (const [branch, [line, ...others]] of lines) {
      const directs = branch.some((object) => noteOf(object).directs)
      inner.push(...(directs ? [line] : []), ...others)
      hasWords ||= !directs && !inTag && line !== undefined
      glue ||= branch.some((object) => noteOf(object).token === '<>')
      divert ||= line?.divert ?? false
    }
  }

  const echoed = objects.find((object) => isEchoedChoice(noteOf(object).token)) as Container | undefined
  const content = echoed?.content ?? objects
  if (echoed) read(branchesOf(echoed)[0])
  read(content, labelsOf(content.map((object) => noteOf(object).token).at(-1)))

  if (!hasWords) return inner
  const line: OutlineLine = {
    text: text.trimEnd(),
    tags: tags.map((tag) => tag.trim()),
    printed,
    position: position as StoryPosition,
    knot: item.section.name,
    choice,
    computed: printed.length > 0,
    varies,
    glue,
    divert,
  }
  return [line, ...inner]
}

export function outlineOf({ map, template }: CompiledStory, warnings: readonly Fault[]): StoryOutline {
  const sections = [...map.sections.values()]
  const externals = [...map.notes.values()].flatMap(({ token }) => fieldOf(token, 'x()') ?? [])
  return {
    knots: sections.map(({ name }) => name).filter(Boolean),
    tags: tagsIn(map),
    warnings,
    lines: sections
      .flatMap(({ parts }) => parts)
      .flatMap((part) => ([LINE, DIRECTION, CHOICE].includes(part.kind) ? linesOf(part, map) : [])),
    variables: [...globalsOf(template).keys()],
    externals: [...new Set(externals)],
  }
}
