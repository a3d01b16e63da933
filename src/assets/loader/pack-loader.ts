import type { Rig, RigRole } from '../../rig/port.js'
import type { Load, ProvidedKind } from '../loader-port.js'
import { encodePath, resolvePath } from '../paths.js'
import type { StoryEngine } from '../story/port.js'
import { fileError } from '../text.js'
import { Cache } from './cache.js'
import { followBuilds } from './follow-builds.js'
import { absoluteUrl } from './http.js'
import { after, all, countingBytes, messageOf, type Scope, type Soon } from './load.js'
import { createMediaRegistry } from './media.js'
import { createCompiler } from './texts.js'
import type { FetchText, Formats, LoaderOptions, PackLoader } from './types.js'

const CACHE_BYTES = 64 * 2 ** 20

const tidy = (path: string): string => resolvePath('', path)

/** Makes a loader that shares and caches whatever `formats` read. */
export function createPackLoader(
  formats: Formats,
  { baseUrl = './', readText, rigKinds = {}, cacheBytes = CACHE_BYTES }: LoaderOptions,
): PackLoader {
  if (!(cacheBytes >= 0)) throw new RangeError(`cacheBytes must be 0 or more, not ${cacheBytes}`)
  const cache = new Cache(cacheBytes)
  /** When each file was last invalidated, and under `''`, when all were. */
  const revisions = new Map<string, number>()
  let revision = 0
  const listeners = new Set<(path?: string) => void>()
  const registry = createMediaRegistry(url, cache)
  const compile = createCompiler(url, cache, formats.fetchText, readText)
  const suffixes = Object.keys(rigKinds).sort((a, b) => b.length - a.length)
  const engines: StoryEngine[] = []
  const builds = followBuilds(formats.renew, () => forget())

  function forget(path?: string): void {
    cache.dropWhere(({ paths }) => path === undefined || paths.has(tidy(path)))
    for (const listener of listeners) listener(path)
  }

  function url(path: string): string {
    const changed = revisions.get(tidy(path)) ?? revisions.get('')
    // The "./" keeps an empty path or a leading slash from reaching for the host's root.
    const relative = `./${encodePath(formats.placeOf?.(tidy(path)) ?? path)}${changed ? `?v=${changed}` : ''}`
    return new URL(relative, absoluteUrl(baseUrl)).href
  }

  function loadText<Value>(
    path: string,
    kind: string,
    read: (path: string, read: FetchText) => Promise<Value>,
  ): Load<Value> {
    return builds.load(path, (scope) =>
      after(
        compile(`${kind} ${tidy(path)}`, scope, (fetchText) => read(tidy(path), fetchText)),
        ({ value }) => value,
      ),
    )
  }

  function loadMedia(kind: ProvidedKind, path: string, fallbacks: readonly string[] = []): Load<unknown> {
    return builds.load(path, (scope) => registry.lease(kind, [path, ...fallbacks].map(tidy), scope))
  }

  function ownRig(path: string, role: RigRole, scope: Scope): Soon<Rig> {
    const template = compile(`${role} ${path}`, scope, (read) => formats.rig(path, read, role))
    return after(template, ({ value: { images, create }, supplied }) => {
      const paths = registry.provides('image') ? images : []
      const fail = (error: unknown): never => {
        scope.throwIfOver()
        // The fault may lie in any of its files, and the next try must see the mended one.
        for (const file of [...supplied.keys(), ...paths]) cache.dropFile(file)
        throw messageOf(error).startsWith(`${path}:`) ? error : fileError(path, messageOf(error))
      }
      // Pictures are most of a rig's bytes.
      scope.transfers.length = 0
      try {
        const leases = all(paths.map((image) => registry.lease('image', [image], scope)))
        const rig = after(leases, (values) => {
          scope.throwIfOver()
          return create(new Map(paths.map((image, index) => [image, values[index]])))
        })
        return rig instanceof Promise ? rig.catch(fail) : rig
      } catch (error) {
        return fail(error)
      }
    })
  }

  function anyRig(path: string, role: RigRole, scope: Scope): Soon<Rig> {
    const suffix = suffixes.find((ending) => path.toLowerCase().endsWith(ending.toLowerCase()))
    const made =
      suffix === undefined
        ? ownRig(path, role, scope)
        : Promise.resolve(rigKinds[suffix](url(path), role, scope.signal(), countingBytes(scope.receive)))
    return after(made, (rig) => {
      if (typeof rig?.dispose !== 'function') throw fileError(path, `rigKinds["${suffix}"] gave no rig`)
      scope.own(() => rig.dispose())
      return rig
    })
  }

  return {
    media: {
      url,
      provide: registry.provide,
      recheck: () => void builds.renew(),
      onChange(listener) {
        listeners.add(listener)
        return () => void listeners.delete(listener)
      },
    },
    sequence: (path, files) =>
      loadText(path, `sequence ${JSON.stringify(files ?? {})}`, (file, read) => formats.sequence(file, read, files)),
    story(path, engine) {
      if (!engines.includes(engine)) engines.push(engine)
      return loadText(path, `story ${engines.indexOf(engine)}`, (file, read) => formats.story(file, read, engine))
    },
    language: (id, entry) =>
      typeof entry === 'string'
        ? loadText(entry, `language ${id}`, (file, read) => formats.language(id, file, read))
        : builds.load(id, () => formats.inlineLanguage(entry)),
    rig: (path, role) => builds.load(path, (scope) => anyRig(tidy(path), role, scope)),
    sound: (path, fallbacks) => loadMedia('sound', path, fallbacks),
    music: (path) => loadMedia('music', path),
    video: (path, fallbacks) => loadMedia('video', path, fallbacks),
    invalidate(path) {
      if (path === undefined) revisions.clear()
      revisions.set(tidy(path ?? ''), ++revision)
      forget(path)
    },
  }
}
