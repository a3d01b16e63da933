import type { Runtime } from '../systems/runtime.js'

export function dialogueOf(cradl: object): { speaker: string | null; text: string; choices: readonly string[] } | null {
  return (cradl as { dialogue?: never }).dialogue ?? null
}

export function storyCountOf(_runtime: Runtime): number {
  return 0
}
