import { fingerprint } from '../../../assets/strings/fingerprint.js'
import type { Container, InkObject } from '../inkjs.js'
import { type InkContainer, namedChildrenOf } from '../json.js'
import { effectsOf } from './effects.js'
import { fieldOf, type Note, type Notes } from './notes.js'
import {
  ALTERNATIVES,
  BRANCH,
  CALL,
  CHOICE,
  CONDITION,
  DIRECTION,
  DIVERT,
  type Effect,
  LABEL,
  LINE,
  MENU,
  type Part,
  SECTION,
  type Section,
  STATEMENT,
  sketchWords,
} from './part.js'
import {
  assignedBy,
  isAlternatives,
  isBlock,
  isEchoedChoice,
  isText,
  isWeave,
  labelsOf,
  leadsAway,
  RETURN,
} from './tokens.js'

const ID_TAG = /^id\s*:/i

const printOf = (text: string): string => text && fingerprint(text)

/** Finds the lines, statements and choices that a section's tokens were compiled from. Gives their effects. */
export function readParts(section: Section, body: Container, notes: Notes): Effect[] {
  const { parts } = section
  const effects: Effect[] = []
  const temps = new Set<string | undefined>()
  const noteOf = (object: InkObject): Note => notes.get(object) as Note
  const tokensOf = (container: Container): InkContainer => noteOf(container).token as InkContainer
  const namedIn = (container: Container): Container[] =>
    namedChildrenOf(tokensOf(container)).map(([name]) => container.namedContent.get(name) as Container)

  function add(kind: string, parent: Part | undefined, container: Container, from = 0, to = from): Part {
    const index = parts.length
    const ref = `${section.name}:${index}`
    const part: Part = {
      kind,
      name: '',
      text: '',
      tags: '',
      parent,
      children: [],
      section,
      index,
      ref,
      container,
      from,
      to,
    }
    parent?.children.push(part)
    parts.push(part)
    return part
  }

  function giveBody(part: Part, container: Container): Part {
    part.body = container
    noteOf(container).own = part
    return part
  }

  function readBlock(container: Container, parent: Part): void {
    const tokens = tokensOf(container)
    let [from, depth] = [0, 0]
    let menu: Part | undefined

    function endItem(to: number): void {
      const start = from
      from = to
      const own = tokens.slice(start, to)
      if (own.every((token) => typeof token === 'string' && /^(\^?\s*|pop)$/.test(token))) return
      const last = container.content[to - 1]
      const point = isEchoedChoice(own.at(-1)) ? ((last as Container).content.at(-1) as InkObject) : last
      const target = (point as { choiceTarget?: Container }).choiceTarget
      menu = target && (menu ?? add(MENU, parent, container, start))
      const item = add(menu ? CHOICE : DIVERT, menu ?? parent, container, start, to)
      readItem(item, labelsOf(noteOf(point).token))
      if (target) readBlock(target, giveBody(item, target))
    }

    for (const [index, object] of container.content.entries()) {
      const token = tokens[index]
      if (token === 'ev') depth++
      else if (token === '/ev') depth--
      if (depth > 0) continue
      if (isWeave(token)) {
        endItem(index)
        from++
        menu = undefined
        readWeave(object as Container, parent, container, index)
      } else if (
        token === '\n' ||
        (token === '/#' && tokens[from] === '#') ||
        (leadsAway(token) && fieldOf(tokens[index - 1], 'temp=') !== RETURN) ||
        // `+=` assigns within its expression, and `=` after it.
        (assignedBy(token === '/ev' ? tokens[index - 1] : token) ?? RETURN) !== RETURN ||
        fieldOf(token, '*') !== undefined ||
        isEchoedChoice(token)
      )
        endItem(index + 1)
    }
    endItem(container.content.length)
    // The gathers. A section's named children are sections too.
    if (container === body) return
    for (const gather of namedIn(container)) if (!noteOf(gather).own) readWeave(gather, parent, gather, 0)
  }

  function readWeave(weave: Container, parent: Part, container: Container, from: number): void {
    const first = parts.length
    const { name } = weave
    // The names that ink makes up, such as "g-0", have a dash, which a writer's cannot.
    if (name && !name.includes('-')) giveBody(add(LABEL, parent, container, from), weave).name = name
    readBlock(weave, parent)
    noteOf(weave).item = parts[first]
  }

  function readItem(item: Part, labelCount: number): void {
    const tags: { text: string; sure: boolean }[] = []
    const names: string[] = []
    /** For each expression and string that is open, whether text in it is shown. */
    const shown: boolean[] = []
    let labels = labelCount
    let [text, code] = ['', '']
    let [begun, inTag, echoes, calls, away, readsTemps] = [false, false, false, false, false, false]

    function write(words: string): void {
      if (inTag) tags[tags.length - 1].text += words
      else text += words
      begun ||= !inTag && words.trim() !== ''
    }

    function readNested(container: Container, parent: Part, begunBefore: boolean): void {
      const tokens = tokensOf(container)
      const [start, label] = [text.length, isEchoedChoice(tokens)]
      const owner = isAlternatives(tokens) ? giveBody(add(ALTERNATIVES, parent, container), container) : parent
      // A choice's shared words come first in its label, and every other branch after its condition.
      if (!label) readTokens(container, owner)
      shown.push(true)
      for (const branch of namedIn(container)) {
        begun = begunBefore
        if (isBlock(tokensOf(branch))) readBlock(branch, add(BRANCH, owner, branch))
        else readTokens(branch, owner, true)
        if (!label) write(' ')
      }
      shown.pop()
      begun = text.trim() !== ''
      if (label) readTokens(container, owner)
      if (owner !== parent) owner.text = sketchWords(text.slice(start))
    }

    function readTokens(container: Container, parent: Part, inBranch = false, from = 0, to = container.content.length) {
      const sure = !inBranch || item.kind === CHOICE
      let begunAtCondition = begun
      for (let index = from; index < to; index++) {
        const object = container.content[index]
        const note = noteOf(object)
        const { token } = note
        note.item = item
        // The branches of one condition follow one another, and each may begin the line.
        if (!Array.isArray(token) || isAlternatives(token)) begunAtCondition = begun
        if (Array.isArray(token)) readNested(object as Container, parent, begunAtCondition)
        else if (token === 'ev' || token === 'str') shown.push(token === 'str' && shown.length === 1 && labels-- > 0)
        else if (token === '/ev' || token === '/str') shown.pop()
        else if (token === '#' || token === '/#') {
          inTag = token === '#'
          if (inTag) tags.push({ text: '', sure })
        } else if (token === 'out') write(shown.at(-2) === false ? '' : '{}')
        else if (isText(token) && shown.at(-1) !== false) {
          if (!begun && !inTag && item.kind !== CHOICE && /^\^\s*>>>/.test(token)) note.directs = true
          write(token.slice(1))
        } else if (typeof token !== 'object') code += `${token} `
        else {
          const threaded = tokensOf(container)[index - 1] === 'thread' ? fieldOf(token, '->') : undefined
          const callee = (fieldOf(token, 'f()') ?? fieldOf(token, '->t->') ?? threaded)?.split('.').at(-1)
          if (callee) note.own = Object.assign(add(CALL, parent, container, index), { text: printOf(callee) })
          calls ||= (fieldOf(token, 'f()') ?? fieldOf(token, 'x()')) !== undefined
          echoes ||= assignedBy(token) === RETURN
          const [name, read] = [callee ?? fieldOf(token, 'x()') ?? assignedBy(token), fieldOf(token, 'VAR?')]
          if (name) names.push(name)
          if (fieldOf(token, 'temp=')) temps.add(name)
          readsTemps ||= temps.has(read ?? fieldOf(token, '^var'))
          code += `${name ?? read ?? ''} `
          // Ink 20 and older has whole tags as tokens.
          if (fieldOf(token, '#')) tags.push({ text: fieldOf(token, '#') as string, sure })
        }
        // A branch's own diverts, at its ends, only lead in and out of it.
        away ||= leadsAway(token) && (container === item.container || (inBranch && index < to - 1))
      }
    }

    readTokens(item.container, item, false, item.from, item.to)
    const tokens = tokensOf(item.container).slice(item.from, item.to)
    const last = tokens.findLast((token) => token !== '/ev')
    const words = sketchWords(text)
    for (const tag of tags) tag.text = sketchWords(tag.text)
    const named = tags.map((tag) => tag.text)
    const makings = { words, code: code.trim(), names, calls, readsTemps, tags }
    item.name = printOf(named.find((tag) => ID_TAG.test(tag)) ?? '')
    item.tags = printOf(named.filter((tag) => !ID_TAG.test(tag)).join())
    if (item.kind === CHOICE) {
      item.text = words
      effects.push(...effectsOf(item, makings))
      return
    }
    if (words || echoes || tags.length > 0) item.kind = words.startsWith('>>>') ? DIRECTION : LINE
    else if (assignedBy(last) || tokens.includes('pop')) item.kind = STATEMENT
    else if (tokens.some(Array.isArray)) item.kind = CONDITION
    item.text = printOf(item.kind === LINE || item.kind === DIRECTION ? words : code.trim())
    const hasEffects = calls || item.kind === DIRECTION || item.tags !== '' || fieldOf(last, 'VAR=') !== undefined
    item.acts = hasEffects && !away && !parts.slice(item.index).some(({ kind }) => kind === BRANCH)
    if (tokens[0] === 'ev' && !calls && !fieldOf(last, 're')) item.declares = fieldOf(last, 'temp=')
    effects.push(...effectsOf(item, makings))
  }

  readBlock(body, giveBody(add(SECTION, undefined, body), body))
  return effects
}
