import type { Conditional } from 'inkjs/compiler/Parser/ParsedHierarchy/Conditional/Conditional'
import type { Expression } from 'inkjs/compiler/Parser/ParsedHierarchy/Expression/Expression'
import type { ParsedObject } from 'inkjs/compiler/Parser/ParsedHierarchy/Object'
import type { Tag } from 'inkjs/compiler/Parser/ParsedHierarchy/Tag'
import { escapeMessage } from '../../assets/strings/message.js'
import { COMPUTED } from '../../assets/strings/story-text.js'

/** Any node of ink's parse tree. inkjs's bundles do not export their classes, so `typeName` tells them apart. */
export type Node = ParsedObject &
  Partial<Pick<Conditional, 'branches'> & Pick<Expression, 'outputWhenComplete'> & Pick<Tag, 'isStart'>> & {
    readonly text?: string
    readonly name?: string | null
    readonly isTrueBranch?: boolean
  }

/** One way in which a line of the source can come out. */
export interface Wording {
  readonly text: string
  readonly tags: readonly string[]
  readonly legend: readonly string[]
  readonly prints: number
  /** Whether the writer wrote any of its text, where the rest is printed. */
  readonly hasWords: boolean
  readonly glued: boolean
  readonly inTag: boolean
}

/** Past this many ways, nobody has given each an id. */
const MOST_WORDINGS = 256
const EMPTY: Wording = { text: '', tags: [], legend: [], prints: 0, hasWords: false, glued: false, inTag: false }

/** What each branch of a condition or an alternative holds. Undefined for any other node. */
export function branchesOf(node: Node): Node[][] | undefined {
  if (node.typeName === 'Sequence') return node.content.map((element) => [element])
  return node.branches?.map(({ content }) => content.filter(({ typeName }) => typeName === 'Weave'))
}

export function hasBranches(node: Node): boolean {
  return branchesOf(node) !== undefined || (node.typeName === 'ContentList' && node.content.some(hasBranches))
}

/** Every way in which the nodes of one line can come out. `codeOf` gives the source of what is printed. */
export function wordingsOf(
  nodes: readonly Node[],
  variables: ReadonlySet<string>,
  codeOf: (node: Node) => string,
): Wording[] {
  const inTag = (wording: Wording, text: string): Wording => ({
    ...wording,
    tags: [...wording.tags.slice(0, -1), wording.tags.at(-1) + text],
  })

  function print(wording: Wording, node: Node): Wording {
    const prints = wording.prints + 1
    if (node.typeName === 'ref' && variables.has(node.name as string))
      return { ...wording, prints, text: `${wording.text}{${node.name}}` }
    const legend = [...wording.legend, `{${prints}} is ${codeOf(node)}`]
    return { ...wording, prints, legend, text: `${wording.text}{${prints}}` }
  }

  function add(wording: Wording, node: Node): Wording[] {
    const { typeName, text = '', isStart = false } = node
    const branches = branchesOf(node)
    if (typeName === 'ContentList' || typeName === 'Weave') return addAll([wording], node.content)
    if (typeName === 'Tag')
      return [{ ...wording, inTag: isStart, tags: isStart ? [...wording.tags, ''] : wording.tags }]
    if (wording.inTag) return [inTag(wording, branches || node.outputWhenComplete ? COMPUTED : text)]
    if (branches) {
      const mayBeNone = node.branches?.length === 1 ? [wording] : []
      return [...branches.flatMap((branch) => addAll([wording], branch)), ...mayBeNone]
    }
    if (node.outputWhenComplete) return [print(wording, node)]
    if (typeName === 'Glue') return [{ ...wording, glued: true }]
    return [{ ...wording, text: wording.text + escapeMessage(text), hasWords: wording.hasWords || text.trim() !== '' }]
  }

  function addAll(wordings: Wording[], rest: readonly Node[]): Wording[] {
    return rest.reduce((all, node) => all.flatMap((wording) => add(wording, node)).slice(0, MOST_WORDINGS), wordings)
  }

  return addAll([EMPTY], nodes).map((wording) => ({
    ...wording,
    text: wording.text.replace(/[ \t\n]+/g, ' ').trim(),
    tags: wording.tags.map((tag) => tag.trim()).filter(Boolean),
  }))
}
