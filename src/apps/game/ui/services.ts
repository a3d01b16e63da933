import type { Media } from 'cradl'
import type { Audio } from 'cradl/audio'
import type { DomInput, KeyLayout } from 'cradl/dom'
import { createContext } from 'preact'
import { useContext } from 'preact/hooks'
import type { Game } from '../flow/game.js'
import type { Saves } from '../save/saves.js'

/** What the screens read and act on. */
export interface Services {
  readonly game: Game
  readonly saves: Saves
  readonly input: DomInput
  readonly audio: Audio
  readonly media: Media
  readonly layout?: KeyLayout
}

export const ServicesContext = createContext<Services | null>(null)

export function useServices(): Services {
  return useContext(ServicesContext) as Services
}
