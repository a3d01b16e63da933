import type { Compiler as TypedCompiler } from 'inkjs/compiler/Compiler'
import { Compiler, CompilerOptions } from 'inkjs/full'
import { includedPath } from '../../../adapters/ink/compile.js'
import { withoutBom } from '../../../adapters/ink/json.js'
import { SourceFile } from '../../../adapters/ink/source-file.js'

/** A story's includes. All of this works on a story that does not compile. */

const KEYWORD = 'INCLUDE'

/** By line, from 1: the file that an `INCLUDE` there names, as it is written. Ink's parser says which lines those are. */
function includesByLine(text: string): Map<number, string> {
  const found = new Map<number, string>()
  const lines = withoutBom(text).split(/\r\n?|\n/)
  // They stand at the top, as a rule, and parsing the rest of a long story would be felt at each key.
  const head = lines.slice(0, lines.findLastIndex((line) => line.includes(KEYWORD)) + 1)
  const options = new CompilerOptions(null, [], false, null, {
    ResolveInkFilename(written: string) {
      found.set(compiler.parser.lineIndex + 1, written)
      return written
    },
    LoadInkFileContents: () => '',
  })
  const compiler: TypedCompiler = new Compiler(`${head.join('\n')}\n`, options)
  try {
    compiler.Compile()
  } catch {
    // A part of a story need not compile, and by then it has been parsed.
  }
  return found
}

export const includesIn = (text: string): string[] => (text.includes(KEYWORD) ? [...includesByLine(text).values()] : [])

/** `replace` gives another name for an included file, or undefined to leave it. Comments on its line stay. */
export function replaceIncludes(text: string, replace: (written: string) => string | undefined): string {
  const source = new SourceFile(text)
  return [...includesByLine(text)].reduceRight((result, [line, written]) => {
    const name = replace(written)
    if (name === undefined) return result
    const after = source.code.indexOf(KEYWORD, source.offsetOf(line, 1)) + KEYWORD.length
    const [rest] = source.code.slice(after).split(/[\r\n]/, 1)
    return (
      result.slice(0, after + rest.search(/[^ \t\0]/)) + name + result.slice(source.endOfWords(after + rest.length))
    )
  }, text)
}

/** A story's main file, and all that it includes. */
export function filesOfStory(root: string, textOf: (path: string) => string): string[] {
  const files = new Set([root])
  for (const file of files) for (const written of includesIn(textOf(file))) files.add(includedPath(root, written))
  return [...files]
}
