import type { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice'
import type { Divert } from 'inkjs/compiler/Parser/ParsedHierarchy/Divert/Divert'
import { includedPath, runCompiler } from '../../../adapters/ink/compile.js'
import { branchesOf, type Node } from '../../../adapters/ink/wordings.js'
import { ensure } from '../../../common/maps.js'
import { parseMarkup } from '../../../common/markup.js'
import type { Knot, Spot, Structure } from './structure.js'

const FLOWS = ['Knot', 'Function', 'Stitch']
/** These take a divert only to name what they count. */
const COUNTERS = ['TURNS_SINCE', 'READ_COUNT']

const isFlow = (node: Node): boolean => FLOWS.includes(node.typeName)
const hasWords = (node: Node): boolean =>
  node.typeName !== 'String' && (Boolean(node.text?.trim()) || node.content.some(hasWords))

function knotOf(node: Node | null): string {
  if (!node) return ''
  const outer = knotOf(node.parent)
  return isFlow(node) ? [outer, node.name].filter(Boolean).join('.') : outer
}

/** Of alternatives, the first. */
function wordsOf(nodes: readonly Node[]): string {
  let inTag = false
  const pieces = nodes.map((node) => {
    if (node.typeName === 'Tag') inTag = node.isStart === true
    if (inTag) return ''
    if (node.outputWhenComplete) return `{${node.typeName === 'ref' ? node.name : '…'}}`
    const holds = node.typeName === 'ContentList' || node.typeName === 'Weave'
    return node.text ?? branchesOf(node)?.map(wordsOf).find(Boolean) ?? (holds ? wordsOf(node.content) : '')
  })
  return pieces.join('')
}

function labelOf({ startContent, choiceOnlyContent }: Choice): string {
  const words = [startContent, choiceOnlyContent].map((list) => wordsOf(list?.content ?? [])).join('')
  return parseMarkup(words.replace(/\s+/g, ' ').trim()).text
}

/** Reads a story and all that it includes through ink's parser. Throws a `ContentError` if it does not compile. */
export function readStructure(root: string, readText: (path: string) => string): Structure {
  const knots = new Map<string, Knot>()
  const owners = new Map<string, Map<number, Spot>>()

  function placeOf({ debugMetadata: place }: Node): Pick<Spot, 'file' | 'line'> | undefined {
    return place ? { file: includedPath(root, place.fileName as string), line: place.startLineNumber } : undefined
  }
  const linesOf = (file: string): Map<number, Spot> => ensure(owners, file, () => new Map())

  function addSpot(node: Node, knot: string, own?: Partial<Spot>): Spot {
    const { spots } = ensure(knots, knot, (name) => ({ name, spots: [] }))
    const { file = root, line = 1 } = placeOf(node) ?? {}
    const plain = { text: '', depth: 0, sticky: false, conditional: false, opens: false, ends: false, jumps: false }
    const spot = { id: `${knot}#${spots.length}`, knot, file, line, leadsTo: [], ...plain, ...own }
    spots.push(spot)
    linesOf(file).set(line, spot)
    return spot
  }

  function lead(spot: Spot, knot: string): void {
    if (knot === spot.knot) spot.jumps = true
    else if (!spot.leadsTo.includes(knot)) spot.leadsTo.push(knot)
  }

  function readFlow(flow: Node): void {
    const head = addSpot(flow, knotOf(flow))
    // A knot with no lines of its own begins at its first stitch.
    const [first] = flow.content
    if (flow.parent && first && isFlow(first)) lead(head, knotOf(first))
    read(flow.content, head)
  }

  function readDivert(divert: Divert, spot: Spot): void {
    // Ink ends the top of every story with a divert of its own, which has no place.
    if (divert.isEnd || divert.isDone) spot.ends ||= divert.hasOwnDebugMetadata || spot.id !== '#0'
    else if (divert.targetContent && !divert.isFunctionCall) lead(spot, knotOf(divert.targetContent))
  }

  /** In a weave, what follows a choice is that choice's, up to the next choice or gather. */
  function read(nodes: readonly Node[], outer: Spot): void {
    let spot = outer
    for (const node of nodes) {
      if (node.typeName === 'Gather') spot = outer
      if (node.typeName === 'Choice') {
        const { onceOnly, condition } = node as Choice
        const own = { text: labelOf(node as Choice), sticky: !onceOnly, conditional: Boolean(condition) }
        spot = addSpot(node, outer.knot, { ...own, depth: outer.depth + 1, opens: spot === outer })
      }
      if (node.typeName === 'Divert') readDivert(node as Divert, spot)
      if (isFlow(node)) {
        if (node.typeName !== 'Function' || hasWords(node)) readFlow(node)
        continue
      }
      const place = placeOf(node)
      if (place && node.typeName !== 'Weave') ensure(linesOf(place.file), place.line, () => spot)
      if (!(node.typeName === 'FunctionCall' && COUNTERS.includes(node.name as string))) read(node.content, spot)
    }
  }

  const { parsedStory } = runCompiler(root, readText)
  readFlow(parsedStory)
  const [top] = knots.values()
  const [{ leadsTo }, ...choices] = top.spots
  const isEmpty =
    leadsTo.length + choices.length === 0 && !parsedStory.content.some((node) => !isFlow(node) && hasWords(node))
  if (isEmpty) {
    knots.delete('')
    for (const lines of owners.values()) for (const [line, { knot }] of lines) if (knot === '') lines.delete(line)
  }
  return { knots: [...knots.values()], owners }
}
