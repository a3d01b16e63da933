import type { CradlCore } from '../../cradl.js'
import type { StageView } from '../host/stage-view.js'

/** CSS pixels from the window's top left. */
export interface Box {
  readonly x: number
  readonly y: number
  readonly width: number
  readonly height: number
}

/** What the game's page hands to the editor's. Whatever is done through it is undone when the editor closes. */
export interface GameLink {
  readonly cradl: CradlCore<unknown>
  readonly view: StageView
  /** The name of the key that opens and closes the editor. */
  readonly key: string | null
  readonly open: boolean
  onToggle(listener: () => void): void
  /** As `cradl.rehearse`. It replaces the last one. */
  readonly rehearse: CradlCore<unknown>['rehearse']
  /** Scales the game's page so that its canvas fills the box. */
  showIn(box: Box): void
  /** With a `reminder`, a button of that text stays over the game, and opens the editor again. */
  close(reminder?: string): void
}

/** The frame that holds the editor's page. */
export interface EditorFrame extends HTMLIFrameElement {
  game?: GameLink
}
