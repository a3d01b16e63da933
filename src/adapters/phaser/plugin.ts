import { ensure } from '../../common/maps.js'
import { GameInstall } from './game-install.js'
import type { PhaserOptions } from './options.js'
import { createSceneApi, type PhaserCradl } from './scene-api.js'

declare global {
  namespace Phaser {
    interface Scene {
      /** Present once `cradlPlugin` is among the game's scene plugins. */
      readonly cradl: PhaserCradl
    }
  }
}

const installs = new WeakMap<Phaser.Game, GameInstall>()

/**
 * Phaser calls this with `new` for each scene, and keeps what it returns. It remembers a key's plugin for the life of
 * the page, so the options come from each game's own config.
 */
function CradlPlugin(scene: Phaser.Scene, { game }: Phaser.Plugins.PluginManager): PhaserCradl {
  const entries: Phaser.Types.Core.PluginObjectItem[] = game.config.installScenePlugins
  const options = entries.find(({ plugin }) => plugin === CradlPlugin)?.data
  const install = ensure(installs, game, () => new GameInstall(game, options))
  return createSceneApi(install, scene)
}

/** An entry for the game config's `plugins.scene`. Every scene then has the game's one instance as `this.cradl`. */
export function cradlPlugin(options: PhaserOptions = {}): Phaser.Types.Core.PluginObjectItem {
  if (options instanceof Promise || typeof options !== 'object')
    throw new TypeError('cradlPlugin takes a pack that has loaded: cradlPlugin(await loadPack(url)).')
  return { key: 'cradl', mapping: 'cradl', plugin: CradlPlugin, data: options }
}
