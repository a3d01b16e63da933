import { batch, computed, signal } from '@preact/signals'
import { resolvePath } from '../../../assets/paths.js'
import { files, packEntries } from '../state/pack.js'
import { remembered } from '../state/remembered.js'
import { page, storyEntry, textPath, wantedLine } from '../state/view.js'
import type { SourcePlace } from './script.js'

/** As a finding of `cradl check` has it. */
export interface ScriptVisit extends SourcePlace {
  /** The cutscene that leads there. Without it, one is found. */
  readonly cutscene?: string
  /** The texts of the choices to take from that cutscene's start. Any others that are needed are found. */
  readonly choices?: readonly string[]
}

export const INK_FILE = /\.ink$/i

/** Where the script view's caret is. */
export const scriptPlace = remembered<SourcePlace | null>('scriptPlace', null)
/** The way that the writer wants to come by. It follows the way that was found, and restages nothing by itself. */
export const wantedWay = remembered<Pick<ScriptVisit, 'cutscene' | 'choices'>>('scriptWay', {})
/** Counts the requests for another way to the same line. */
export const reroutes = signal(0)

export const scriptFiles = computed(() => files.value.filter((file) => INK_FILE.test(file)))

/** The file in the script view: the caret's, or to begin with that of the open conversation, or of the pack's first. */
export const scriptFile = computed((): string | undefined => {
  const inPack = packEntries('cutscenes').map(({ data }) => resolvePath('', String(data.story)))
  const wanted = [scriptPlace.value?.file, storyEntry.value?.story, ...inPack, ...scriptFiles.value]
  return wanted.find((file) => scriptFiles.value.includes(file ?? ''))
})

/** The file that is on show as text, on a page that shows one. */
export const typedPath = computed(() =>
  page.value === 'script' ? scriptFile.value : page.value === 'text' ? textPath.value : undefined,
)

/** Moves the caret, and leaves the keyboard where it is. */
export function moveCaret({ file, line }: SourcePlace): void {
  batch(() => {
    scriptPlace.value = { file, line }
    wantedLine.value = { path: file, line, quietly: true }
  })
}

/** Opens the script view with the caret on a line, and stages that line. */
export function showScript({ file, line, cutscene, choices }: ScriptVisit): void {
  batch(() => {
    scriptPlace.value = { file, line }
    wantedLine.value = { path: file, line }
    wantedWay.value = { cutscene, choices }
    reroutes.value++
    page.value = 'script'
  })
}
