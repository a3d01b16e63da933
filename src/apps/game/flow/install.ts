import { createWorld } from 'bitecs'
import { conversations, type InstallOptions, installCradl, scripts } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import type { Game } from './game.js'

export function installForGame(options: InstallOptions): Game['cradl'] {
  // Space both fires and skips, so the guard keeps a player who is still tapping it from losing a cutscene.
  const settings = { minLoadingSeconds: 1.2, graceSeconds: 2, skipGuardSeconds: 0.7, textSpeed: 60 }
  return installCradl(createWorld(), { ...options, settings })
    .use(conversations(inkSource))
    .use(scripts)
}
