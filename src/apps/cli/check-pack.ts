import { existsSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { pathToFileURL } from 'node:url'
import { inkSource } from '../../adapters/ink/source.js'
import type { TracedScript } from '../../adapters/ink/trace/traced-script.js'
import { readText } from '../../adapters/node/files.js'
import { loadPack as loadBuilt } from '../../assets/built/index.js'
import { loadPack } from '../../assets/index.js'
import { resolvePath } from '../../assets/paths.js'
import type { StoryChart } from '../../assets/story/trace.js'
import type { ContentPack, Load, StoryScript } from '../../index.js'
import type { Sequence } from '../../sequence/types.js'

const BUILT = /\.built\.json$/i

/** A pack whose sequences and stories have all been read, or have failed to be. */
export interface OpenPack {
  /** As the user named it. */
  readonly path: string
  readonly content: ContentPack
  readonly sequences: ReadonlyMap<string, Load<Sequence>>
  readonly stories: ReadonlyMap<string, Load<StoryScript>>
  readonly charts: ReadonlyMap<string, StoryChart>
  /** Undefined for a built pack, which has no sources. */
  readonly readText?: (path: string) => string
}

function fileOf(argument: string): string {
  return (
    ['content.json', 'content.built.json'].map((name) => join(argument, name)).find((path) => existsSync(path)) ??
    argument
  )
}

async function loadAll<Value>(
  paths: readonly (string | undefined)[],
  start: (path: string) => Load<Value>,
): Promise<Map<string, Load<Value>>> {
  const loads = new Map<string, Load<Value>>()
  for (const path of new Set(paths.flatMap((written) => (written === undefined ? [] : resolvePath('', written))))) {
    const load = start(path)
    while (load.status === 'pending') await setImmediate()
    // Every play shares it, so none may release it.
    loads.set(path, { status: load.status, value: load.value, error: load.error, release() {} })
  }
  return loads
}

/** Takes a pack's file or its folder, source or built. Throws a `ContentError`. */
export async function openPack(argument: string): Promise<OpenPack> {
  const path = fileOf(argument)
  const read = (file: string): string => readText(join(dirname(path), file), file)
  const isBuilt = BUILT.test(basename(path))
  const { content, loader } = await (isBuilt ? loadBuilt : loadPack)(pathToFileURL(path), { readText: read })
  const cutscenes = Object.values(content.cutscenes ?? {})
  const intros = Object.values(content.levels).map(({ intro }) => intro)
  const sequences = await loadAll(
    [...intros, ...cutscenes].map((scene) => scene?.sequence),
    (file) => loader.sequence(file),
  )
  const waits = [...sequences.values()].flatMap(({ value }) => value?.waits ?? [])
  const stories = await loadAll(
    [...cutscenes, ...waits].map(({ story }) => story),
    (file) => loader.story(file, inkSource),
  )
  const charts = new Map(
    [...stories].flatMap(([file, { value }]) => (value ? [[file, (value as TracedScript).chart()] as const] : [])),
  )
  return { path, content, sequences, stories, charts, readText: isBuilt ? undefined : read }
}
