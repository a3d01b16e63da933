import type { Writable } from '../../common/writable.js'
import type { Load, Loader, MediaProvider, ProvidedKind } from '../loader-port.js'
import { messageOf } from './load.js'

function needsPack(path: string): never {
  throw new Error(`${path} needs a \`loader\`: see loadPack of "cradl/content"`)
}

/** For a game with no pack. It gives the adapters their sounds and pictures, by URLs relative to the page. */
export function loaderWithoutPack(): Loader {
  const providers = new Map<ProvidedKind, MediaProvider>()
  return {
    sequence: needsPack,
    rig: needsPack,
    story: needsPack,
    sound(path) {
      const lease = providers.get('sound')?.(path)
      const load: Writable<Load<unknown>> = {
        status: lease ? 'pending' : 'done',
        value: undefined,
        error: undefined,
        release() {
          load.release = () => {}
          lease?.release()
        },
      }
      lease?.value.then(
        (value) => Object.assign(load, { status: 'done', value }),
        (error) => Object.assign(load, { status: 'failed', error: messageOf(error) }),
      )
      return load
    },
    media: {
      url: (path) => path,
      provide(kind, provider) {
        providers.set(kind, provider)
        return () => void (providers.get(kind) === provider && providers.delete(kind))
      },
    },
  }
}
