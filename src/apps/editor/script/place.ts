import { batch } from '@preact/signals'
import { remembered } from '../state/remembered.js'
import { showText } from '../state/view.js'

export interface ScriptPlace {
  /** Relative to the pack. */
  readonly file: string
  /** From 1. */
  readonly line: number
}

/** As a finding of `cradl check` has it. */
export interface ScriptVisit extends ScriptPlace {
  /** The cutscene that leads there. Without it, one is found. */
  readonly cutscene?: string
  /** The texts of the choices to take from that cutscene's start. Any others that are needed are found. */
  readonly choices?: readonly string[]
}

/** Where the script view's caret is. */
export const scriptPlace = remembered<ScriptPlace | null>('scriptPlace', null)
/** The way that the writer wants to come by. */
export const wantedWay = remembered<Pick<ScriptVisit, 'cutscene' | 'choices'>>('scriptWay', {})

/** Opens the script view with the caret on a line, and stages that line. */
export function showScript({ file, line, cutscene, choices }: ScriptVisit): void {
  batch(() => {
    scriptPlace.value = { file, line }
    wantedWay.value = { cutscene, choices }
    showText(file, line)
  })
}
