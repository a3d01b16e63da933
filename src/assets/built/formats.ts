import { ownValue } from '../../common/maps.js'
import type { FlatSequence } from '../../sequence/flat.js'
import { loadSequence } from '../../sequence/load.js'
import { fetchText } from '../loader/http.js'
import type { FetchText, Formats } from '../loader/types.js'
import type { Language } from '../strings/language.js'
import { fileError } from '../text.js'
import { BUILD_VERSION, type BuiltLanguage, type BuiltVoices, copyOf, type Manifest } from './manifest.js'
import { addNewEntries, followKnots, newerPath } from './newer-pack.js'
import { planOf, planOfFlat } from './rigs.js'

/** Reads a build's file past the loader's cache. `after` goes in its URL, to get past those on the way too. */
type ReadFresh = (path: string, after?: string) => Promise<string>

/** Reads the files of a build, and then those of each that replaces it while the game is open. */
export function builtFormats(stem: string, first: Manifest, readFresh: ReadFresh): Formats {
  let manifest = first
  let checks = 0
  /** What came with each language that has been loaded, by its id. */
  const loaded = new Map<string, Omit<BuiltLanguage, 'language'>>()

  /** The same for each story's voices, by its path. */
  const voiced = new Map<string, BuiltVoices>()

  const pathIn = ({ content }: Manifest, table: object, path: string): string =>
    Object.hasOwn(table, path) ? path : newerPath(path, first.content, content)

  function builtFile<Value>(table: Readonly<Record<string, Value>>, path: string): Value {
    const found = ownValue(table, pathIn(manifest, table, path))
    if (found === undefined) throw fileError(path, 'the build of the pack has no such file')
    return found
  }

  async function readLanguage(id: string, { languages }: Manifest, read: FetchText): Promise<Language> {
    const { language, ...rest }: BuiltLanguage = JSON.parse(await read(builtFile(languages, id)))
    loaded.set(id, rest)
    return language
  }

  async function readVoices(story: string, build: Manifest, read: FetchText): Promise<void> {
    const file = ownValue(build.voices, pathIn(build, build.stories, story))
    const built: BuiltVoices = file ? JSON.parse(await read(file)) : { voices: {}, media: {} }
    voiced.set(story, built)
    if (file) Object.assign(first.content, { voices: { ...first.content.voices, ...built.voices } })
  }

  return {
    fetchText,
    placeOf(path) {
      for (const { media } of [manifest, ...loaded.values(), ...voiced.values()]) {
        const hash = ownValue(media, path)
        if (hash) return copyOf(stem, hash, path)
      }
      return undefined
    },
    async sequence(path, read, files) {
      const file = builtFile(manifest.sequences, path)
      const flat: FlatSequence = JSON.parse(await read(file))
      const subtitles = flat.subtitles.map((own, index) => ({
        ...own,
        replacements: [...loaded.values()].flatMap(({ replacements }) => replacements[file]?.[index] ?? []),
      }))
      return loadSequence({ ...flat, subtitles }, files)
    },
    async rig(path, read, role) {
      const built = builtFile(manifest.rigs, path)
      const rig = typeof built === 'string' ? JSON.parse(await read(built)) : built
      return rig.parts ? planOfFlat(rig, role) : planOf(rig, role)
    },
    async story(path, read, engine) {
      const build = manifest
      const [text] = await Promise.all([read(builtFile(build.stories, path)), readVoices(path, build, read)])
      if (build !== first) followKnots(first.content, build.content, path, pathIn(build, build.stories, path))
      return engine.compile(path, () => text)
    },
    language: (id, _path, read) => readLanguage(id, manifest, read),
    inlineLanguage: (definition) => definition,
    async renew() {
      try {
        const next: Manifest = JSON.parse(await readFresh(`${stem}.json`, `${manifest.id}.${checks++}`))
        if (next.built !== BUILD_VERSION || next.id === manifest.id) return false
        for (const id of loaded.keys())
          if (ownValue(next.languages, id)) await readLanguage(id, next, (path) => readFresh(path))
        for (const story of voiced.keys()) await readVoices(story, next, (path) => readFresh(path))
        addNewEntries(first.content, next.content)
        manifest = next
        return true
      } catch {
        // The load that asked reports its own failure.
        return false
      }
    },
  }
}
