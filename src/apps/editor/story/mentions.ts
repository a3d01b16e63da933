import { includedPath, runCompiler } from '../../../adapters/ink/compile.js'
import { SourceFile } from '../../../adapters/ink/source-file.js'
import { branchesOf, type Node } from '../../../adapters/ink/wordings.js'
import { ensure } from '../../../common/maps.js'

/** A run of the writer's own text that opens a line or a tag, which is where a story names things of the pack. */
export interface Opening {
  readonly of: 'line' | 'tag'
  readonly file: string
  /** Its offset in that file. */
  readonly at: number
  /** With comments blanked, so that its offsets are the file's. */
  readonly text: string
}

const HOLDERS = ['Knot', 'Function', 'Stitch', 'Weave', 'ContentList']

/** Reads a story and all that it includes through ink's parser. Throws a `ContentError` if it does not compile. */
export function openingsIn(root: string, readText: (path: string) => string): Opening[] {
  const sources = new Map<string, SourceFile>()
  const found: Opening[] = []

  function note(of: Opening['of'], { debugMetadata: place }: Node): void {
    if (!place) return
    const file = includedPath(root, place.fileName as string)
    const source = ensure(sources, file, () => new SourceFile(readText(file)))
    const at = source.offsetOf(place.startLineNumber, place.startCharacterNumber)
    found.push({
      of,
      file,
      at,
      text: source.code.slice(at, source.offsetOf(place.endLineNumber, place.endCharacterNumber)),
    })
  }

  /** `opens` is what the next text would open. Returns what the text after these nodes would. */
  function walk(nodes: readonly Node[], opens: Opening['of'] | undefined): Opening['of'] | undefined {
    let beforeTag = opens
    for (const node of nodes) {
      const { typeName, text } = node
      const branches = branchesOf(node)
      if (branches) {
        const mayBeNone = node.branches?.length === 1 ? [opens] : []
        opens = [...branches.map((branch) => walk(branch, opens)), ...mayBeNone].find(Boolean)
      } else if (typeName === 'Choice') {
        const { startContent, innerContent } = node as Node & Record<'startContent' | 'innerContent', Node | null>
        const label = (node as Node & { choiceOnlyContent: Node | null }).choiceOnlyContent
        const echo = walk(startContent?.content ?? [], 'line')
        walk(label?.content ?? [], undefined)
        walk(innerContent?.content ?? [], echo)
        opens = 'line'
      } else if (typeName === 'Tag') {
        if (node.isStart && opens !== 'tag') beforeTag = opens
        opens = node.isStart ? 'tag' : beforeTag
      } else if (HOLDERS.includes(typeName)) opens = walk(node.content, node.name ? 'line' : opens)
      else if (text === '\n' || typeName === 'Gather') opens = 'line'
      else if (text?.trim() || node.outputWhenComplete || typeName === 'Glue') {
        if (opens && text) note(opens, node)
        opens = undefined
      }
    }
    return opens
  }

  walk(runCompiler(root, readText).parsedStory.content, 'line')
  return found
}

/** How a story names one kind of thing. Each pattern's groups are what leads up to the name, and the name. */
export type Naming = Partial<Record<Opening['of'], RegExp>>

const direction = (name: string): RegExp =>
  new RegExp(String.raw`^(\s*>>>\s*${name}:?\s+["']?)((?<=")[^"]*|(?<=')[^']*|\S+)`, 'i')
const tag = (name: string): RegExp => new RegExp(String.raw`^(\s*${name}\s*[:：]\s*)([^\0]*[^\s\0])`, 'i')

export const NAMINGS = {
  speakers: { line: /^([\s\0]*)([^:：]*[^\s:：])(?=\s*[:：])/, tag: tag('speaker') },
  cutscenes: { line: direction('play'), tag: tag('play') },
  levels: { line: direction('travel') },
} satisfies Record<string, Naming>

/** Where a text has the name, if it does. */
export function nameIn(
  text: string,
  pattern: RegExp | undefined,
  isName: (name: string) => boolean,
): [from: number, to: number] | undefined {
  const [whole, lead, name] = pattern?.exec(text) ?? []
  return whole !== undefined && isName(name) ? [lead.length, whole.length] : undefined
}

/** A direction's argument needs quotes to hold a blank. */
export function spelt(name: string, lead: string): string {
  return /\s/.test(name) && />>>.*[^"']$/.test(lead) ? `"${name}"` : name
}
