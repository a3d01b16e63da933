import { checkFlag, idIn } from '../checks.js'
import type { Core } from '../core.js'
import { notify } from '../notify.js'

export function setAlive({ player }: Core, alive: boolean): void {
  checkFlag('alive', alive)
  player.alive = alive
}

/** The action that chooses one of the pack's loadouts or pilots. */
function choosing(what: 'loadout' | 'pilot'): (core: Core, name: string | null) => void {
  return (core, name) => {
    const id = name === null ? null : idIn(what, name, core.content[`${what}s`])
    if (core.player[what] === id) return
    core.player[what] = id
    notify(core, what)
  }
}

export const setLoadout = choosing('loadout')
export const setPilot = choosing('pilot')
