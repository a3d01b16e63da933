import type { ContentPack } from '../../../assets/pack.js'
import { resolvePath } from '../../../assets/paths.js'
import { flattenRig } from '../../../assets/rig/compile.js'
import type { FlatRig } from '../../../assets/rig/load.js'
import { readRigSource } from '../../../assets/rig/read-source.js'
import { imagesOf, type RigSource } from '../../../assets/rig/source.js'
import { RIG_ROLES } from '../../../assets/rig-role.js'
import { selectValues } from '../../../assets/select.js'
import { buildSequence } from '../../../assets/sequence/build.js'
import type { Language } from '../../../assets/strings/language.js'
import { readLanguages } from '../../../assets/strings/language-read.js'
import { endsWithAny } from '../../../assets/validate/file-graph.js'
import { type Need, REFERENCES } from '../../../assets/validate/file-kind.js'
import type { ValidateOptions } from '../../../assets/validate/index.js'
import { ensure } from '../../../common/maps.js'
import type { FlatSequence } from '../../../sequence/flat.js'
import { loadSequence } from '../../../sequence/load.js'
import { compileInk } from '../../ink/source.js'
import { withoutMeta } from './without-meta.js'

/** Each language and story brings its own voices, and only the tools show a backdrop. */
const NOT_COMPILED = /^(languages|voices)\.|\.backdrop\./

/** A pack's files in the form that `cradl/built` loads, each by the path of its source. */
export class Compiled {
  readonly sequences = new Map<string, FlatSequence>()
  readonly stories = new Map<string, string>()
  readonly rigs = new Map<string, FlatRig | RigSource>()
  readonly languages: ReadonlyMap<string, Language>
  /** The pictures, sounds and videos that those name, but for voices. */
  readonly media = new Set<string>()
  readonly ownRigs = new Set<string>()
  /** Each story as written, with all that it includes. */
  readonly storyTexts = new Map<string, string>()
  readonly #readText: (path: string) => string
  readonly #kinds: ValidateOptions

  /** Compiles all that a valid pack names. */
  constructor(content: ContentPack, readText: (path: string) => string, kinds: ValidateOptions) {
    this.#readText = readText
    this.#kinds = kinds
    this.languages = readLanguages(content, readText)
    const references = { ...REFERENCES.pack, 'cutscenes.*.story': 'story' as const }
    for (const [pattern, need] of Object.entries(references)) {
      if (NOT_COMPILED.test(pattern)) continue
      const paths = selectValues(content, pattern).flatMap(({ value }) => value as string | string[])
      for (const path of paths) this.add(resolvePath('', path), need)
    }
  }

  /** Compiles a file that has no fault, and all that it names. */
  add(path: string, need: Need | 'story'): void {
    if (need === 'sequence') this.#addSequence(path)
    else if (need === 'story') this.#addStory(path)
    else if (RIG_ROLES.some((role) => role === need)) this.#addRig(path)
    else this.media.add(path)
  }

  #addSequence(path: string): void {
    if (this.sequences.has(path)) return
    const languages = Array.from(this.languages.values(), ({ files = {} }) => files)
    const built = buildSequence(path, this.#readText, languages)
    const { props, waits, sounds, videos } = loadSequence(built)
    for (const { rig } of props) this.#addRig(rig)
    for (const { story } of waits) if (story) this.#addStory(story)
    for (const media of [...sounds, ...videos])
      for (const file of [media.path, ...(media.fallbacks ?? [])]) this.media.add(file)
    this.sequences.set(path, built)
  }

  #addRig(path: string): void {
    if (endsWithAny(path, this.#kinds.rigKinds ?? [])) this.ownRigs.add(path)
    if (this.rigs.has(path) || this.ownRigs.has(path)) return
    const { data, ...rest } = readRigSource(path, this.#readText)
    const source: RigSource = { ...rest, data: data && withoutMeta(data) }
    for (const image of imagesOf(source)) this.media.add(image)
    this.rigs.set(path, source.data && !source.sheet ? flattenRig(source.data, path) : source)
  }

  #addStory(path: string): void {
    if (this.stories.has(path)) return
    const texts = new Map<string, string>()
    const read = (file: string): string => ensure(texts, file, this.#readText)
    this.stories.set(path, endsWithAny(path, this.#kinds.storyKinds ?? []) ? read(path) : compileInk(path, read))
    this.storyTexts.set(path, [...texts.values()].join('\n'))
  }
}
