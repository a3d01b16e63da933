/** Random ink stories, and the edits that writers make. Every effect has a name of its own, and comes once in a reading. */

export function randomOf(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b1)
  const next = () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0
    return state / 2 ** 32
  }
  const below = (count) => Math.floor(next() * count)
  return { next, below, pick: (items) => items[below(items.length)] }
}

const many = (count, make) => Array.from({ length: count }, make)
const STOCK_LINES = ['...', 'Well.']
const STOCK_CHOICES = ['Yes', 'Wait']

function simpleItem(story, random) {
  const id = story.serial++
  const kind = random.pick(['line', 'line', 'stock', 'cue', 'cue', 'tag', 'give', 'count', 'vary', 'command', 'wait'])
  if (kind === 'count') story.counters.push(id)
  return { kind, id, text: kind === 'stock' ? random.pick(STOCK_LINES) : `Line ${id}.` }
}

function choiceOf(story, random, depth, taken) {
  const id = story.serial++
  const stock = random.pick([...STOCK_CHOICES, null, null, null])
  const text = stock && !taken.some((other) => other.text === stock) ? stock : `Choice ${id}`
  return { id, text, echo: random.next() < 0.3, body: blockOf(story, random, depth + 1) }
}

function blockOf(story, random, depth) {
  return many(1 + random.below(depth === 0 ? 6 : 3), () => {
    const kind = depth < 2 && random.next() < 0.35 && random.pick(['menu', 'hub', 'if', 'tunnel'])
    if (!kind) return simpleItem(story, random)
    const id = story.serial++
    if (kind === 'if') return { kind, id, body: many(1 + random.below(2), () => simpleItem(story, random)) }
    if (kind === 'tunnel') {
      const knot = { id, name: `t${id}`, tunnel: true, body: blockOf(story, random, depth + 1) }
      story.knots.push(knot)
      return { kind, id }
    }
    const choices = []
    for (let count = 2 + random.below(2); count > 0; count--) choices.push(choiceOf(story, random, depth, choices))
    return { kind, id, choices }
  })
}

export function randomStory(random) {
  const story = { serial: 1, counters: [], knots: [], start: 0 }
  const ids = many(2 + random.below(2), () => story.serial++)
  for (const [index, id] of ids.entries())
    story.knots.push({ id, name: `k${id}`, next: ids[index + 1], body: blockOf(story, random, 0) })
  return { ...story, first: ids[0] }
}

const blocksIn = (block) => [
  block,
  ...block.flatMap(({ body, choices = [] }) => [
    ...(body ? blocksIn(body) : []),
    ...choices.flatMap((one) => blocksIn(one.body)),
  ]),
]
const isSimple = (item) => item.text !== undefined

function moveWithin(list, random, movable = () => true) {
  const item = random.pick(list.filter(movable))
  if (item) list.splice(random.below(list.length), 0, ...list.splice(list.indexOf(item), 1))
}

const EDITS = {
  addLine: ({ story, block }, random) => block.splice(random.below(block.length + 1), 0, simpleItem(story, random)),
  removeLine: ({ block, item }) => item && block.length > 1 && block.splice(block.indexOf(item), 1),
  moveLine: ({ block }, random) => moveWithin(block, random, (item) => isSimple(item) && item.kind !== 'stock'),
  moveCue: ({ story }, random) => {
    const items = story.knots.flatMap(({ body }) => blocksIn(body)).flat()
    const [item, other] = ['cue', 'line'].map((wanted) => random.pick(items.filter(({ kind }) => kind === wanted)))
    if (!item || !other) return
    Object.assign(other, { kind: 'cue', cue: item.cue ?? item.id })
    item.kind = 'line'
  },
  moveFar: ({ block, item, far }, random) => {
    if (!item || item.kind === 'stock' || block.length < 2) return
    block.splice(block.indexOf(item), 1)
    far.splice(random.below(far.length + 1), 0, random.below(2) ? item : { ...item, text: `Moved ${item.id}.` })
  },
  rewordLine: ({ item }) => item && Object.assign(item, { text: `Reworded ${item.id}.` }),
  tagLine: ({ item }) => item && Object.assign(item, { tag: ` # id: line-${item.id}` }),
  addChoice: ({ story, choices }, random) =>
    choices?.splice(random.below(choices.length + 1), 0, choiceOf(story, random, 2, choices)),
  removeChoice: ({ choices }, random) => choices?.length > 1 && choices.splice(random.below(choices.length), 1),
  moveChoice: ({ choices }, random) => choices && moveWithin(choices, random),
  rewordChoice: ({ choices }, random) => {
    const choice = choices && random.pick(choices)
    if (choice) choice.text = `Reworded choice ${choice.id}`
  },
  renameKnot: ({ story }, random) => {
    random.pick(story.knots).name += '_new'
  },
  moveKnot: ({ story }, random) => moveWithin(story.knots, random),
  changeDefaults: ({ story }) => Object.assign(story, { start: 100 }),
}

/** A copy with a few edits, and their names. */
export function edited(original, random) {
  const story = structuredClone(original)
  const names = many(1 + random.below(6), () => random.pick(Object.keys(EDITS)))
  for (const name of names) {
    const blocks = story.knots.flatMap(({ body }) => blocksIn(body))
    const block = random.pick(blocks)
    const choices = random.pick(blocks.flat().filter((item) => item.choices))?.choices
    const [item, far] = [random.pick(block.filter(isSimple)), random.pick(blocks)]
    EDITS[name]({ story, block, choices, item, far }, random)
  }
  return { ...story, edits: names }
}

export const knotOf = (story, id) => story.knots.find((knot) => knot.id === id).name

/** Each choice has the tag `# n: ID`, by which a test takes the same one in any version. */
export function inkOf(story) {
  function write(block, depth) {
    const [bullets, dashes] = ['* '.repeat(depth), '- '.repeat(depth)]
    return block.flatMap(({ kind, id, cue = id, text, tag = '', body, choices }) => {
      if (kind === 'cue') return `${text}${tag} # cue: cue-${cue}`
      if (kind === 'tag') return `# cue: tag-${id}`
      if (kind === 'give') return `~ give("give-${id}")`
      if (kind === 'command') return `>>> grant command-${id}`
      if (kind === 'wait') return `>>> wait 0.2${id}${id % 2 ? ' &' : ''}`
      if (kind === 'count') return id % 2 ? `~ count${id}++` : `~ count${id} = count${id} + 1`
      if (kind === 'vary') return `{${text}|Again ${id}.}${tag}`
      if (kind === 'if') return ['{always:', ...write(body, depth), '}']
      if (kind === 'tunnel') return `-> ${knotOf(story, id)} ->`
      if (!choices) return text + tag
      const hub = kind === 'hub'
      return [
        ...(hub ? [`${dashes}(hub${id})`] : []),
        ...choices.flatMap((choice) => [
          bullets + (choice.echo ? `${choice.text}[ # n: ${choice.id}]` : `[${choice.text} # n: ${choice.id}]`),
          ...write(choice.body, depth + 1),
          ...(hub ? [`-> hub${id}`] : []),
        ]),
        ...(hub ? [`${'+ '.repeat(depth)}[Leave]`] : []),
        dashes,
      ]
    })
  }
  const knots = story.knots.flatMap(({ name, body, tunnel, next }) => [
    `== ${name}`,
    ...write(body, 1),
    tunnel ? '->->' : `-> ${next ? knotOf(story, next) : 'END'}`,
  ])
  const counters = story.counters.map((id) => `VAR count${id} = ${story.start}`)
  return ['EXTERNAL give(what)', 'VAR always = true', ...counters, ...knots].join('\n')
}

/** The choice that a reader with this seed likes best, by the choices' tags. A hub is left last. */
export function favourite(choiceTags, seed) {
  const ranks = choiceTags.map(([tag]) => (tag ? randomOf(seed * 1000 + Number(tag.slice(2)) ** 2).next() : -1))
  return ranks.indexOf(Math.max(...ranks))
}
