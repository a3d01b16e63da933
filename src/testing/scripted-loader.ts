import type { Load, Loader } from '../assets/loader-port.js'
import type { LanguageDefinition } from '../assets/pack.js'
import { readSequence } from '../assets/sequence/read.js'
import type { StoryEngine, StoryScript } from '../assets/story/port.js'
import type { Language } from '../assets/strings/language.js'
import { compileLanguage, parseLanguage } from '../assets/strings/language-read.js'
import { ensure } from '../common/maps.js'
import type { Rig } from '../rig/port.js'
import type { Sequence } from '../sequence/types.js'
import { type LoadScript, ScriptedLoad } from './scripted-load.js'
import { StubRig, type Trap } from './scripted-rig.js'

/** By path, as the pack spells it. A list scripts each request in turn, and its last entry all later ones. */
export type LoadScripts = Readonly<Record<string, LoadScript | readonly LoadScript[]>>

/** Sequences, subtitles, stories and languages by path, as data or as text; or a function that reads one. */
export type SequenceFiles = Readonly<Record<string, unknown>> | ((path: string) => string)

export interface ScriptedLoaderOptions {
  readonly files?: SequenceFiles
  readonly loads?: LoadScripts
}

/** A loader whose loads are late, fail or hang as told. Sequences and stories are real; rigs and sounds need no file. */
export interface ScriptedLoader extends Loader {
  /** The paths of the loads that have not been released, oldest first. */
  readonly held: readonly string[]
  /** Those of them that have not ended. */
  readonly pending: readonly string[]
  /** Lets one tick pass. Call it after each tick. */
  advance(seconds: number): void
  /** Decides the pending loads of a path now, whatever their script. */
  settle(path: string, result: 'ok' | 'fail' | 'hang', cause?: string): void
}

export function createScriptedLoader(options: ScriptedLoaderOptions = {}): ScriptedLoader {
  return new StandInLoader(options)
}

export class StandInLoader implements ScriptedLoader {
  readonly live: ScriptedLoad<unknown>[] = []
  private readonly requests = new Map<string, number>()
  private readonly scripts: ReadonlyMap<string, LoadScripts[string]>
  private readonly compiler: Compiler

  constructor(
    { files = {}, loads = {} }: ScriptedLoaderOptions,
    private readonly trap: Trap = () => {},
  ) {
    this.scripts = new Map(Object.entries(loads))
    this.compiler = compilerOf(files)
  }

  get held(): string[] {
    return this.live.map((load) => load.path)
  }

  get pending(): string[] {
    return this.live.filter((load) => load.status === 'pending').map((load) => load.path)
  }

  sequence(path: string, files?: Readonly<Record<string, string>>): Load<Sequence> {
    return this.start(path, () => this.compiler.sequence(path, files))
  }

  story(path: string, engine: StoryEngine): Load<StoryScript> {
    return this.start(path, () => this.compiler.story(path, engine), 'story')
  }

  language(_id: string, entry: string | LanguageDefinition): Load<Language> {
    if (typeof entry === 'string') return this.start(entry, () => this.compiler.language(entry))
    return { status: 'done', value: this.compiler.language(entry), error: undefined, release() {} }
  }

  video(path: string): Load<unknown> {
    return this.sound(path)
  }

  rig(path: string): Load<Rig> {
    return this.start(path, () => new StubRig(path, this.trap))
  }

  sound(path: string): Load<unknown> {
    return this.start(path, ({ duration }) => (duration === undefined ? path : { duration }))
  }

  advance(seconds: number): void {
    for (const load of this.live) {
      if (load.status !== 'pending') continue
      load.seconds += seconds
      load.ticks++
      load.endIfDue()
    }
  }

  settle(path: string, result: 'ok' | 'fail' | 'hang', cause?: string): void {
    for (const load of this.live) {
      if (load.path !== path || load.status !== 'pending') continue
      load.script = { result, cause, duration: load.script.duration }
      load.endIfDue()
    }
  }

  private start<Value>(
    path: string,
    produce: (script: LoadScript) => Value,
    kind: 'story' | 'file' = 'file',
  ): Load<Value> {
    this.trap('loader', path)
    const load = new ScriptedLoad<unknown>(kind, path, this.scriptFor(path), produce, (released) =>
      this.forget(released),
    )
    this.live.push(load)
    load.endIfDue()
    return load as Load<Value>
  }

  private scriptFor(path: string): LoadScript {
    const scripts = [this.scripts.get(path) ?? []].flat()
    const request = this.requests.get(path) ?? 0
    if (request < scripts.length - 1) this.requests.set(path, request + 1)
    return scripts[request] ?? {}
  }

  private forget(load: ScriptedLoad<unknown>): void {
    if (!this.live.includes(load)) return
    this.live.splice(this.live.indexOf(load), 1)
    if (load.value instanceof StubRig) load.value.dispose()
    this.trap('release', load.path)
  }
}

interface Compiler {
  sequence(path: string, replaced: Readonly<Record<string, string>> | undefined): Sequence
  story(path: string, engine: StoryEngine): StoryScript
  language(entry: string | LanguageDefinition): Language
}

/** Games that are given the same files share what is compiled from them, which never changes. */
const compilers = new WeakMap<SequenceFiles, Compiler>()

function compilerOf(files: SequenceFiles): Compiler {
  const readText = (path: string): string => {
    if (typeof files === 'function') return files(path)
    if (!Object.hasOwn(files, path)) throw new Error('it is not among the files given to the scripted loader')
    return typeof files[path] === 'string' ? files[path] : JSON.stringify(files[path])
  }
  const compiled = new Map<unknown, Map<string, unknown>>()
  const once = <Value>(variant: unknown, path: string, compile: () => Value): Value => {
    const byPath = ensure(compiled, variant, () => new Map<string, unknown>())
    return ensure(byPath, path, compile) as Value
  }
  const compiler = compilers.get(files) ?? {
    sequence: (path, replaced) => once(replaced, path, () => readSequence(path, readText, replaced)),
    story: (path, engine) => once(engine, path, () => engine.compile(path, readText)),
    language: (entry) =>
      once(entry, '', () =>
        typeof entry === 'string' ? parseLanguage(readText(entry), entry) : compileLanguage(entry),
      ),
  }
  compilers.set(files, compiler)
  return compiler
}
