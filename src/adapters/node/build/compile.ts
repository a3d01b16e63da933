import { readDocument } from '../../../assets/document.js'
import { ContentError } from '../../../assets/fault.js'
import type { ContentPack } from '../../../assets/pack.js'
import { resolvePath } from '../../../assets/paths.js'
import { flattenRig } from '../../../assets/rig/compile.js'
import type { FlatRig } from '../../../assets/rig/load.js'
import { readRigSource } from '../../../assets/rig/read-source.js'
import type { RigSource } from '../../../assets/rig/source.js'
import { RIG_ROLES } from '../../../assets/rig-role.js'
import { select } from '../../../assets/select.js'
import { buildSequence } from '../../../assets/sequence/build.js'
import { endsWithAny } from '../../../assets/validate/file-graph.js'
import { kindOf, REFERENCES } from '../../../assets/validate/file-kind.js'
import type { ValidateOptions } from '../../../assets/validate/index.js'
import { loadSequence } from '../../../sequence/load.js'
import { compileInk } from '../../ink/source.js'

/** A pack's files in the form that `cradl/built` loads, each by the path of its source. */
export interface Compiled {
  readonly sequences: Map<string, string>
  readonly stories: Map<string, string>
  readonly rigs: Map<string, FlatRig | RigSource>
}

/**
 * Compiles all that a valid pack names. `spare` are JSON files that it does not name: a host may load a sequence or a
 * rig by its path, so those that are one, and have no fault, are compiled too.
 */
export function compilePack(
  content: ContentPack,
  spare: readonly string[],
  readText: (path: string) => string,
  { rigKinds = [], storyKinds = [] }: ValidateOptions,
): Compiled {
  const compiled: Compiled = { sequences: new Map(), stories: new Map(), rigs: new Map() }
  const languages = Object.values(content.languages ?? {}).map(({ files = {} }) => files)

  function addSequence(path: string): void {
    if (compiled.sequences.has(path)) return
    const built = buildSequence(path, readText, languages)
    const { props, waits = [] } = loadSequence(built)
    for (const { rig } of props) addRig(rig)
    for (const { story } of waits) if (story) addStory(story)
    compiled.sequences.set(path, JSON.stringify(built))
  }

  function addRig(path: string): void {
    if (compiled.rigs.has(path) || endsWithAny(path, rigKinds)) return
    const source = readRigSource(path, readText)
    compiled.rigs.set(path, source.data && !source.sheet ? flattenRig(source.data, path) : source)
  }

  function addStory(path: string): void {
    if (compiled.stories.has(path)) return
    compiled.stories.set(path, endsWithAny(path, storyKinds) ? readText(path) : compileInk(path, readText))
  }

  for (const [pattern, need] of Object.entries({ ...REFERENCES.pack, 'cutscenes.*.story': 'story' })) {
    for (const path of select(content, pattern).map(({ text }) => resolvePath('', text))) {
      if (need === 'sequence') addSequence(path)
      else if (need === 'story') addStory(path)
      else if (RIG_ROLES.some((role) => role === need)) addRig(path)
    }
  }
  for (const path of spare) {
    try {
      const kind = kindOf(readDocument(readText(path), path).data)
      if (kind === 'sequence') addSequence(path)
      else if (kind === 'rig' || kind === 'sheet') addRig(path)
    } catch (error) {
      if (!(error instanceof ContentError)) throw error
    }
  }
  return compiled
}
