import type { Picture } from '../../rig/definition.js'

/** One picture of a sprite sheet. */
export interface SheetPage {
  /** The JSON file that describes it. */
  readonly file: string
  /** Relative to the pack. */
  readonly image: string
  /** As the file states it, if it does. */
  readonly size: { readonly w: number; readonly h: number } | null
}

export interface SheetClip {
  readonly name: string
  /** One lap, as indices into the sheet's frames. */
  readonly frames: readonly number[]
  /** How many frames it shows before it stops on the last, going round as needed. Null if it loops. */
  readonly length: number | null
}

/** A checked sprite sheet, with those linked to it. It is plain JSON data. */
export interface Sheet {
  readonly pages: readonly SheetPage[]
  readonly frames: readonly Picture[]
  /** Each frame's, in milliseconds. */
  readonly durations: readonly number[]
  readonly clips: readonly SheetClip[]
  /** Why its clips would show the wrong frames. A rig file may still take its frames as parts. */
  readonly unplayable?: string
  readonly pixelArt: boolean | null
}
