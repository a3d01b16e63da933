import { createRig } from '../../rig/index.js'
import type { Rig, RigRole } from '../../rig/port.js'
import { ContentError } from '../fault.js'
import type { Loader, Media } from '../loader-port.js'
import { encodePath, resolvePath } from '../paths.js'
import { readRig } from '../rig/read.js'
import { roleMismatch } from '../rig-role.js'
import { fetchSequence } from '../sequence/read.js'
import { fileError } from '../text.js'
import { absoluteUrl, fetchText } from './http.js'
import { messageOf, type Scope, startLoad } from './load.js'
import { createMediaRegistry } from './media.js'

/** Makes a host's own kind of rig. `signal` aborts once it is no longer wanted, and a rig that comes later is disposed. */
export type RigKind = (url: string, role: RigRole, signal: AbortSignal) => Promise<Rig>

export interface LoaderOptions {
  /** The URL of the pack's file, or of its folder with a final `/`. Default: the page's folder. */
  readonly baseUrl?: string | URL
  /**
   * Supplies a JSON file's text, by its path from the pack: from a disk, an archive or an editor's unsaved work.
   * Where it gives undefined, the file is fetched. It is asked again on every load.
   */
  readonly readText?: (path: string) => string | undefined | Promise<string | undefined>
  /** A host's own kinds of rig, by the end of the file's name, such as `.glb`. The longest match wins. */
  readonly rigKinds?: Readonly<Record<string, RigKind>>
}

/** A loader of files, which the Pixi and audio adapters can teach to decode images and sounds. */
export interface FileLoader extends Loader {
  readonly media: Media
}

/** Makes a loader for the files of one pack. It caches nothing, so each load sees the file as it is now. */
export function createLoader({ baseUrl = './', readText, rigKinds = {} }: LoaderOptions = {}): FileLoader {
  // The "./" keeps an empty path or a leading slash from reaching for the host's root.
  const url = (path: string): string => new URL(`./${encodePath(path)}`, absoluteUrl(baseUrl)).href
  const registry = createMediaRegistry(url)
  const suffixes = Object.keys(rigKinds).sort((a, b) => b.length - a.length)

  async function textOf(path: string, { signal }: Scope): Promise<string> {
    signal.throwIfAborted()
    try {
      return (await readText?.(path)) ?? (await fetchText(url(path), path, signal))
    } catch (error) {
      throw error instanceof ContentError ? error : fileError(path, messageOf(error))
    }
  }

  async function ownRig(path: string, role: RigRole, scope: Scope): Promise<Rig> {
    const definition = readRig(await textOf(path, scope), path)
    const mismatch = roleMismatch(definition.kind, role)
    if (mismatch) throw fileError(path, `this ${mismatch}`)
    const paths = registry.provides('image') ? definition.images : []
    try {
      const images = await Promise.all(
        paths.map(async (image) => [image, await registry.lease('image', image, scope)] as const),
      )
      scope.signal.throwIfAborted()
      return createRig(definition, new Map(images))
    } catch (error) {
      throw fileError(path, messageOf(error))
    }
  }

  async function anyRig(path: string, role: RigRole, scope: Scope): Promise<Rig> {
    const suffix = suffixes.find((ending) => path.toLowerCase().endsWith(ending.toLowerCase()))
    const rig = await (suffix === undefined
      ? ownRig(path, role, scope)
      : rigKinds[suffix](url(path), role, scope.signal))
    if (typeof rig?.dispose !== 'function') throw fileError(path, `rigKinds["${suffix}"] gave no rig`)
    scope.own(() => rig.dispose())
    return rig
  }

  return {
    media: registry.media,
    sequence: (path) => startLoad(path, (scope) => fetchSequence(resolvePath('', path), (file) => textOf(file, scope))),
    rig: (path, role) => startLoad(path, (scope) => anyRig(resolvePath('', path), role, scope)),
    sound: (path) => startLoad(path, (scope) => registry.lease('sound', resolvePath('', path), scope)),
  }
}
