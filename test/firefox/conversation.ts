import assert from 'node:assert/strict'
import { clickOn, type Tab, until } from './browser.ts'

/** Reads a conversation with the keyboard, and chooses with the mouse. */
export async function holdConversation(tab: Tab, url: string): Promise<void> {
  const shown = (text: string) =>
    until(tab, `window.cradl?.dialogue?.complete && document.body.innerText.includes(${JSON.stringify(text)})`)
  const advance = () => tab.down('Enter').then(() => tab.up('Enter'))

  await tab.goto(url)
  await shown('渡し船が遅れている')
  await advance()
  await shown('Will you wait?')
  await clickOn(tab, 'Swim')
  await shown('It is cold.')
  await advance()
  await until(tab, `log.length > 1 && !cradl.dialogue`)
  assert.deepEqual(await tab.evaluate('log'), ['swam', 'completed'])
}
