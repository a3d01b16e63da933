import type { Media, MediaKind, MediaProvider } from '../loader-port.js'
import { fileError } from '../text.js'
import { whyUnavailable } from './http.js'
import { messageOf, type Scope } from './load.js'

export interface MediaRegistry {
  readonly media: Media
  provides(kind: MediaKind): boolean
  /** Decodes a file for as long as the scope lives. Undefined when nothing provides the kind. */
  lease(kind: MediaKind, path: string, scope: Scope): Promise<unknown>
}

export function createMediaRegistry(url: (path: string) => string): MediaRegistry {
  // Two installs may share a loader, and either may be disposed first. The newest provider that remains serves.
  const offers = new Set<{ readonly kind: MediaKind; readonly provider: MediaProvider }>()
  const providerOf = (kind: MediaKind): MediaProvider | undefined =>
    [...offers].findLast((offer) => offer.kind === kind)?.provider

  return {
    media: {
      url,
      provide(kind, provider) {
        const offer = { kind, provider }
        offers.add(offer)
        return () => void offers.delete(offer)
      },
    },
    provides: (kind) => providerOf(kind) !== undefined,
    async lease(kind, path, scope) {
      scope.signal.throwIfAborted()
      const lease = providerOf(kind)?.(url(path))
      if (!lease) return undefined
      scope.own(() => lease.release())
      try {
        return await lease.value
      } catch (error) {
        const unavailable = await whyUnavailable(url(path), scope.signal)
        throw fileError(path, unavailable ?? `the ${kind} could not be loaded: ${messageOf(error)}`)
      }
    },
  }
}
