import { createWorld } from 'bitecs'
import { conversations, type InstallOptions, installCradl, scripts } from 'cradl'
import { inkSource } from 'cradl/ink/source'
import type { Game } from './game.js'

export function installForGame(options: InstallOptions): Game['cradl'] {
  const settings = { minLoadingSeconds: 1.2, graceSeconds: 2, textSpeed: 60 }
  return installCradl(createWorld(), { ...options, settings })
    .use(conversations(inkSource))
    .use(scripts)
}
