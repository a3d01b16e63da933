import { readFileSync } from 'node:fs'
import { parse } from 'jsonc-parser'
import { clickOn, type Tab, until, waitFor } from './browser.ts'

/** Opens a sequence, adds a cue from the Add menu, and saves it to the disk. */
export async function useEditor(tab: Tab, url: string, sequenceFile: string): Promise<void> {
  const cues = () => parse(readFileSync(sequenceFile, 'utf8')).cues?.length ?? 0
  const before = cues()
  await tab.goto(url)
  await until(tab, `document.querySelector('canvas') && document.querySelector('[role=listbox] [role=option]')`)
  await clickOn(tab, 'Add')
  await clickOn(tab, 'Cue')
  await clickOn(tab, 'Save')
  await waitFor('the cue to be saved', () => cues() === before + 1)
}
