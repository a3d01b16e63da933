import { ContentError, type Fault } from '../fault.js'
import type { Media, MediaProvider, ProvidedKind } from '../loader-port.js'
import type { Cache, Job } from './cache.js'
import { whyUnavailable } from './http.js'
import { messageOf, type Scope, type Soon } from './load.js'

export interface MediaRegistry {
  readonly provide: Media['provide']
  provides(kind: ProvidedKind): boolean
  /** Decodes the first of the files that can be, for as long as the scope lives. Undefined when nothing provides the kind. */
  lease(kind: ProvidedKind, paths: readonly string[], scope: Scope): Soon<unknown>
}

interface Offer {
  readonly kind: ProvidedKind
  readonly provider: MediaProvider
  /** Starts the cache key of all that it has decoded. */
  readonly prefix: string
}

export function createMediaRegistry(url: (path: string) => string, cache: Cache): MediaRegistry {
  // Two installs may share a loader, and either may be disposed first. The newest provider that remains serves.
  const offers = new Set<Offer>()
  const offerOf = (kind: ProvidedKind): Offer | undefined => [...offers].findLast((offer) => offer.kind === kind)
  let offered = 0

  async function decode({ kind, provider }: Offer, paths: readonly string[], job: Job): Promise<unknown> {
    const faults: Fault[] = []
    for (const path of paths) job.paths.add(path)
    for (const path of paths) {
      const lease = provider(url(path), job.onProgress)
      job.free = () => lease.release()
      try {
        const value = await lease.value
        job.bytes = lease.bytes
        return value
      } catch (error) {
        job.signal.throwIfAborted()
        job.free = undefined
        lease.release()
        const unavailable = await whyUnavailable(url(path), job.signal)
        job.signal.throwIfAborted()
        faults.push({
          file: path,
          place: '',
          cause: unavailable ?? `the ${kind} could not be loaded: ${messageOf(error)}`,
        })
      }
    }
    throw new ContentError(faults)
  }

  return {
    provide(kind, provider) {
      const offer = { kind, provider, prefix: `${kind} ${offered++} ` }
      offers.add(offer)
      return () => {
        offers.delete(offer)
        cache.dropWhere(({ key }) => key.startsWith(offer.prefix))
      }
    },
    provides: (kind) => offerOf(kind) !== undefined,
    lease(kind, paths, scope) {
      const offer = offerOf(kind)
      return offer && cache.use(offer.prefix + paths.join('\n'), scope, (job) => decode(offer, paths, job)).result
    },
  }
}
