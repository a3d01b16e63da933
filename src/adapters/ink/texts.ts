import type { Choice } from 'inkjs/compiler/Parser/ParsedHierarchy/Choice'
import type { DebugMetadata } from 'inkjs/engine/DebugMetadata'
import { tagValues } from '../../assets/story/tags.js'
import { isShown, type Obstacle, type StoryText, type TextReader } from '../../assets/strings/story-text.js'
import { ensure } from '../../common/maps.js'
import { includedPath, runCompiler } from './compile.js'
import { joinedLines, lineKey } from './joins.js'
import { isCompiled } from './json.js'
import { SourceFile } from './source-file.js'
import { branchesOf, hasBranches, type Node, type Wording, wordingsOf } from './wordings.js'

const FLOWS = ['Knot', 'Function', 'Stitch']

const placeOf = (node: Node): DebugMetadata => node.debugMetadata as DebugMetadata
const isBreak = (node: Node): boolean => node.text === '\n'
const isDivert = (node: Node): boolean => node.typeName === 'Divert' || node.typeName === 'TunnelOnwards'
/** Text or `{…}`. Ink's parser knows exactly where these stand, and only roughly where the rest does. */
const isPlaced = (node: Node): boolean =>
  node.text === undefined
    ? node.typeName === 'ContentList' && node.content[0]?.typeName !== 'Tag'
    : node.text.trim() !== ''

/** Reads the lines and choices of ink source through ink's own parser, in the order of the source. */
export const readInkTexts: TextReader = (path, readText) => {
  if (isCompiled(readText(path), path)) return undefined
  const { parsedStory, runtimeStory } = runCompiler(path, readText)
  const joined = joinedLines(runtimeStory)
  const declared = [...parsedStory.variableDeclarations].filter(([, { isGlobalDeclaration }]) => isGlobalDeclaration)
  const variables = new Set(declared.map(([name]) => name))
  const files = new Map<string, SourceFile>()
  const texts: StoryText[] = []
  let [knot, before] = ['', '']

  const fileOf = (node: Node): string => includedPath(path, placeOf(node).fileName as string)
  const sourceOf = (node: Node): SourceFile => ensure(files, fileOf(node), (file) => new SourceFile(readText(file)))
  const endOf = (node: Node): number =>
    sourceOf(node).offsetOf(placeOf(node).endLineNumber, placeOf(node).endCharacterNumber)

  function codeOf({ parent }: Node): string {
    const braces = parent as Node
    const start = sourceOf(braces).offsetOf(placeOf(braces).startLineNumber, placeOf(braces).startCharacterNumber)
    return sourceOf(braces)
      .slice(start + 1, endOf(braces) - 1)
      .trim()
  }

  /** `tagAt` is given where the text does not end with its last node. */
  function add(kind: StoryText['kind'], nodes: readonly Node[], known?: { tagAt?: number; obstacle?: Obstacle }): void {
    const wordings = wordingsOf(nodes, variables, codeOf).filter(({ hasWords, tags }) => hasWords || tags.length > 0)
    const last = nodes.findLast(isPlaced)
    if (!last || wordings.length === 0) return
    const [source, line] = [sourceOf(last), placeOf(last).startLineNumber]
    const keys = nodes.filter(isPlaced).map(lineKey)
    const isJoined = keys.some(
      (key) => (kind !== 'choice' && joined.lines.has(key)) || (kind !== 'line' && joined.labels.has(key)),
    )
    const obstacle = known?.obstacle ?? obstacleOf(wordings, isJoined, varies(nodes))
    const shared = {
      kind,
      position: { file: fileOf(last), place: '', line, column: 1 },
      knot,
      before,
      comment: source.commentOn(line),
      tagAt: known?.tagAt ?? source.endOfWords(endOf(last)),
    }
    const spoken = wordings.filter(({ hasWords }) => hasWords)
    if (obstacle && spoken.length > 0) {
      const text = [...new Set(spoken.map((wording) => wording.text))].join(' | ')
      texts.push({ ...shared, obstacle, text, tags: [...new Set(wordings.flatMap(({ tags }) => tags))], legend: [] })
    } else {
      for (const { text, tags, legend, hasWords } of spoken.length > 0 ? spoken : wordings)
        texts.push({ ...shared, text: hasWords ? text : '', tags, legend })
    }
    const added = texts.at(-1) as StoryText
    if (isShown(added)) before = added.text
  }

  function addChoice(choice: Choice): void {
    const [start, label, echo] = [choice.startContent, choice.choiceOnlyContent, choice.innerContent].map(
      (list): Node[] => (list?.content ?? []).filter((node) => !isDivert(node) && !isBreak(node)),
    )
    const lastOfLabel = [...start, ...label].findLast(isPlaced)
    // Without brackets the label is the echo too, and one tag serves both.
    if (!choice.hasWeaveStyleInlineBrackets || !lastOfLabel) {
      add(lastOfLabel ? 'spoken choice' : 'line', [...start, ...echo])
      return
    }
    const source = sourceOf(lastOfLabel)
    const close = source.code.indexOf(']', endOf(lastOfLabel))
    add('choice', [...start, ...label], { tagAt: source.endOfWords(close) })
    add('line', [...start, ...echo], echo.some(isPlaced) ? undefined : { tagAt: close + 1 })
  }

  function walk(nodes: readonly Node[]): void {
    let line: Node[] = []
    /** The line that the choices of this weave answer. */
    let asked: string | undefined
    const endLine = (obstacle?: Obstacle): void => {
      add('line', line, { obstacle })
      line = []
    }
    for (const node of nodes) {
      const block = node.typeName === 'ContentList' && blockIn(node)
      if (FLOWS.includes(node.typeName)) {
        endLine()
        knot =
          node.typeName === 'Stitch' && node.parent?.parent
            ? `${(node.parent as Node).name}.${node.name}`
            : `${node.name}`
        before = ''
        walk(node.content)
      } else if (block) {
        endLine('varies')
        for (const branch of block) walk(branch)
      } else if (node.typeName === 'Choice') {
        endLine()
        before = asked ??= before
        addChoice(node as Choice)
      } else if (node.typeName === 'Weave') {
        endLine()
        walk(node.content)
      } else if (node.typeName === 'Gather') asked = undefined
      else if (isBreak(node)) endLine()
      else if (node.typeName === 'ContentList' && node.content.some(isBreak)) walk(node.content)
      else if (['Text', 'Tag', 'Glue', 'ContentList'].includes(node.typeName)) line.push(node)
    }
    endLine()
  }

  walk(parsedStory.content)
  return { texts, variables: [...variables] }
}

/** The branches of a condition or an alternative that spans several lines, each of which is then a line of its own. */
function blockIn(braces: Node): Node[][] | undefined {
  const { startLineNumber, endLineNumber } = placeOf(braces)
  const branches = endLineNumber > startLineNumber ? braces.content.map(branchesOf).find(Boolean) : undefined
  return branches?.map((branch) => branch.flatMap(({ content }) => content))
}

/** Whether the text has branches. Those within a tag do not count. */
function varies(nodes: readonly Node[]): boolean {
  return nodes.some((node, index) => hasBranches(node) && !nodes.slice(0, index).findLast(isTag)?.isStart)
}

const isTag = (node: Node): boolean => node.typeName === 'Tag'

/** A line that varies can be translated once its writer has given each wording an id of its own. */
function obstacleOf(wordings: readonly Wording[], isJoined: boolean, varied: boolean): Obstacle | undefined {
  if (wordings.some(({ glued }) => glued)) return 'glue'
  if (isJoined) return 'joined'
  const textOf = new Map<string, string>()
  const isTold = ({ text, tags, hasWords }: Wording): boolean => {
    const [id] = tagValues(tags, 'id')
    return id === undefined ? !hasWords : ensure(textOf, id, () => text) === text
  }
  return varied && !wordings.every(isTold) ? 'varies' : undefined
}
