import type { LoadedPack } from '../../../assets/loader/types.js'
import { resolvePath } from '../../../assets/paths.js'
import { isOfScript } from '../../../assets/story/check.js'
import { directionsIn } from '../../../assets/story/direction.js'
import type { DirectionCall, StoryEngine } from '../../../assets/story/port.js'
import { type Arguments, readArguments } from '../../../assets/story/signature.js'
import type { StoryChart } from '../../../assets/story/trace.js'
import { ownValue } from '../../../common/maps.js'
import type { ContentPack, Load, StoryScript } from '../../../index.js'
import { PLAYER, PLAYER_PROXY } from '../../../sequence/names.js'
import type { Sequence } from '../../../sequence/types.js'
import { DIRECTIONS } from '../../../systems/directions/table.js'

/** What a check of a pack needs of the place where it runs. */
export interface PackSource {
  /** Its scripts must be able to `chart` themselves. */
  readonly engine: StoryEngine
  /** Undefined for a built pack, which has no sources. */
  readonly readText?: (path: string) => string
  /** Resolves once pending loads have had a turn. */
  pause(): Promise<unknown>
}

/** A pack whose sequences and stories have all been read, or have failed to be. */
export interface OpenPack extends PackSource {
  readonly content: ContentPack
  readonly sequences: ReadonlyMap<string, Load<Sequence>>
  readonly stories: ReadonlyMap<string, Load<StoryScript>>
  readonly charts: ReadonlyMap<string, StoryChart>
  /** The game's own actors that its scenes name. It grows as plays come to names that a story computes. */
  readonly actors: Set<string>
  /** The ids of the game's TypeScript scripts that its stories play. */
  readonly scriptsPlayed: readonly string[]
}

async function loadAll<Value>(
  paths: readonly (string | undefined)[],
  start: (path: string) => Load<Value>,
  { pause }: PackSource,
): Promise<Map<string, Load<Value>>> {
  const loads = new Map<string, Load<Value>>()
  for (const path of new Set(paths.flatMap((written) => (written === undefined ? [] : resolvePath('', written))))) {
    const load = start(path)
    while (load.status === 'pending') await pause()
    // Every play shares it, so none may release it.
    loads.set(path, { status: load.status, value: load.value, error: load.error, release() {} })
  }
  return loads
}

const actorsOf = ({ bindings, props }: Sequence): string[] =>
  bindings.filter((name) => props.every(({ binding }) => binding !== name))

function actorsIn(call: DirectionCall): string[] {
  const signature = ownValue(DIRECTIONS, call.name)
  try {
    const { actor, place, via, others = {} } = signature ? readArguments(call, signature) : ({} as Arguments)
    const named = [actor, place, Array.isArray(via) ? via : [], Object.values(others as object)].flat()
    return named.filter((name): name is string => typeof name === 'string' && !name.includes('{'))
  } catch {
    // Playing it will say what is wrong, unless it is only that a word is computed.
    return []
  }
}

type Charted = StoryScript & { chart(): StoryChart }

export async function openScenes({ content, loader }: LoadedPack, source: PackSource): Promise<OpenPack> {
  const cutscenes = Object.values(content.cutscenes ?? {})
  const intros = Object.values(content.levels).map(({ intro }) => intro)
  const sequences = await loadAll(
    [...intros, ...cutscenes].map((scene) => scene?.sequence),
    (file) => loader.sequence(file),
    source,
  )
  const waits = [...sequences.values()].flatMap(({ value }) => value?.waits ?? [])
  const stories = await loadAll(
    [...cutscenes, ...waits].map(({ story }) => story),
    (file) => loader.story(file, source.engine),
    source,
  )
  const charts = new Map(
    [...stories].flatMap(([file, { value }]) => (value ? [[file, (value as Charted).chart()] as const] : [])),
  )
  const calls = [...stories.values()]
    .flatMap(({ value }) => value?.outline?.().lines ?? [])
    .flatMap((line) => directionsIn(line) ?? [])
  const actors = new Set([
    ...[...sequences.values()].flatMap(({ value }) => (value ? actorsOf(value) : [])),
    ...calls.flatMap(actorsIn),
  ])
  for (const name of [PLAYER, PLAYER_PROXY]) actors.delete(name)
  const scriptsPlayed = calls.flatMap(({ name, args: [id = ''] }) => (name === 'play' && isOfScript(id) ? id : []))
  return { ...source, content, sequences, stories, charts, actors, scriptsPlayed }
}
