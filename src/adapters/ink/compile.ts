import type { Compiler as TypedCompiler } from 'inkjs/compiler/Compiler'
import { Compiler, CompilerOptions } from 'inkjs/full'
import { ContentError, type Fault } from '../../assets/fault.js'
import { resolvePath } from '../../assets/paths.js'
import { fileError, NOT_TEXT } from '../../assets/text.js'
import type { InkStory } from './inkjs.js'
import { type InkJson, SOURCE_MAP_VERSION, type SourceMap, withoutBom } from './json.js'
import { eachToken } from './map/notes.js'

const withSlashes = (written: string): string => written.replaceAll('\\', '/')

/** Ink finds every `INCLUDE` from the folder of the story's main file, whichever file it stands in. */
export const includedPath = (root: string, written: string): string => resolvePath(root, withSlashes(written))

/** A letter with its marks, or a Korean syllable's letters. An `INCLUDE` is matched so as to be left as the disk spells it. */
const DECOMPOSED = /^[ \t]*INCLUDE.*|(\P{M}\p{M}+|[\u1100-\u11ff]+)/gmu

/** Ink's names cannot hold a separate accent. NFC of the whole text would also replace variants of Chinese characters. */
export const withAccentsComposed = (source: string): string =>
  source.replace(DECOMPOSED, (whole, letters?: string) => letters?.normalize() ?? whole)

export function includesIn(source: string, root: string): string[] {
  const code = withoutBom(source).replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g, (comment) => comment.replace(/./g, ''))
  return [...code.matchAll(/^[ \t]*INCLUDE[ \t]*(\S.*)/gm)].map(([, written]) => includedPath(root, written.trim()))
}

/** Ink gives its faults as text, such as `ERROR: 'main.ink' line 3: Divert target not found`. */
function faultOf(message: string, root: string): Fault {
  const [, file, line, cause] = message.match(/^(?:\w+: )?(?:'(.*?)' line (\d+): )?(.*)$/s) as RegExpMatchArray
  const position = file === undefined ? { file: root } : { file: includedPath(root, file), line: +line, column: 1 }
  return { ...position, place: '', cause: cause.replace(/\nError:\w*Error: /, ' ') }
}

type Writer = Parameters<InkStory['state']['WriteJson']>[0]

/** Marks a number that must keep its ".0", which JSON.stringify drops. No text or command of ink's looks like this. */
const WHOLE_DECIMAL = /([[,])"=(-?\d+\.0)"/g

/** Runs inkjs's own writer, which it does not export, and which would turn 2.0 into 2. */
function jsonOf(story: InkStory): InkJson {
  const WriteJson = (writer: Writer): void => {
    const writeFloat = writer.WriteFloat.bind(writer)
    writer.WriteFloat = (value) => (/^-?\d+$/.test(String(value)) ? writer.Write(`=${value}.0`) : writeFloat(value))
    story.ToJson(writer)
  }
  return JSON.parse(story.state.ToJson.call({ WriteJson }))
}

function sourceMapOf(story: InkStory, { root }: InkJson): SourceMap {
  const files: string[] = []
  const runs: number[] = []
  eachToken(root, story.mainContentContainer, (_, object) => {
    const { fileName, startLineNumber: line = 0 } = object.debugMetadata ?? {}
    const name = withSlashes(fileName ?? '')
    const file = files.includes(name) ? files.indexOf(name) : files.push(name) - 1
    if (runs.at(-2) === file && runs.at(-1) === line) runs[runs.length - 3]++
    else runs.push(1, file, line)
  })
  return { version: SOURCE_MAP_VERSION, files, runs }
}

/** Throws a `ContentError` with each of ink's errors. */
export function runCompiler(path: string, readText: (path: string) => string): TypedCompiler {
  function read(file: string): string {
    const text = readText(file)
    // UTF-16 that was read as UTF-8. Ink would take it all for one story with no knots.
    if (text.includes('\0')) throw fileError(file, NOT_TEXT)
    return withAccentsComposed(withoutBom(text).replace(/\r\n?/g, '\n'))
  }
  const options = new CompilerOptions(path.slice(path.lastIndexOf('/') + 1), [], false, null, {
    ResolveInkFilename: (written: string) => includedPath(path, written),
    LoadInkFileContents: read,
  })
  // The types of inkjs's bundles do not resolve under `nodenext`, and those of its modules do.
  const compiler: TypedCompiler = new Compiler(read(path), options)
  let story: InkStory | undefined
  let crash = ''
  try {
    story = compiler.Compile()
  } catch (error) {
    crash = `ink could not compile this: ${(error as Error).message}`
  }
  const errors = compiler.errors.map((message) => faultOf(message, path))
  if (errors.length > 0) throw new ContentError(errors)
  if (!story) throw new ContentError([{ file: path, place: '', cause: crash }])
  return compiler
}

/** Throws as `runCompiler` does. */
export function compileSource(path: string, readText: (path: string) => string): { json: string; warnings: Fault[] } {
  const compiler = runCompiler(path, readText)
  const story = compiler.runtimeStory
  const json = jsonOf(story)
  return {
    json: JSON.stringify({ ...json, sourceMap: sourceMapOf(story, json) }).replace(WHOLE_DECIMAL, '$1$2'),
    warnings: compiler.warnings.map((message) => faultOf(message, path)),
  }
}
