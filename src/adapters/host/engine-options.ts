import type { Loader } from '../../assets/loader-port.js'
import type { ContentPack } from '../../assets/pack.js'
import type { InputMap } from '../../components/input.js'
import type { Settings } from '../../components/settings.js'
import { withDefaults } from '../../create.js'
import { FOR_PIXI } from '../../defaults.js'
import type { PageOptions } from './connect-page.js'

/** What every engine's one-call form takes. Spread a loaded pack into it, unless all its scenes are scripts. */
export interface EngineOptions<Actor> extends PageOptions<Actor> {
  readonly content?: ContentPack
  readonly loader?: Loader
  /** `minLoadingSeconds` is 0 here unless it is given. */
  readonly settings?: Partial<Settings>
  /** Default: the skip controls alone, which leaves all other input to the game. */
  readonly inputMap?: InputMap
}

/** The install's options for a game that already has its own controls and loading screen. */
export function installOptions<Actor>(
  options: EngineOptions<Actor>,
  defaults = FOR_PIXI,
): Omit<EngineOptions<Actor>, keyof PageOptions<Actor>> {
  if (options instanceof Promise) throw new TypeError('CRADL was given a promise: await the pack first.')
  const { content, loader, settings, inputMap } = options
  return withDefaults({ content, loader, settings, inputMap }, defaults)
}
