import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/** One tab, in whichever browser. A key is its character, or `Enter`, `Escape` or `Control`. */
export interface Tab {
  goto(url: string): Promise<unknown>
  /** Awaits the expression, and gives its value through JSON. */
  evaluate(expression: string): Promise<unknown>
  down(key: string): Promise<unknown>
  up(key: string): Promise<unknown>
  click(x: number, y: number): Promise<unknown>
  screenshot(): Promise<Buffer>
  close(): Promise<void>
}

/** WebDriver's codes. Puppeteer's own `Enter` is the one on the number pad. */
const KEYS = { Enter: '\uE006', Escape: '\uE00C', Control: '\uE009' }

export const keyCode = (key: string) => KEYS[key] ?? key

export const VIEWPORT = { width: 1100, height: 720 }

export function onPath(...names: string[]): string {
  const folders = (process.env.PATH ?? '').split(delimiter)
  const found = names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  if (!found) throw new Error(`${names[0]} is not on PATH. CONTRIBUTING.md says what to install.`)
  return found
}

export async function waitFor(what: string, done: () => unknown): Promise<void> {
  for (const deadline = Date.now() + 90_000; !(await done()); ) {
    if (Date.now() > deadline) throw new Error(`Still waiting for ${what}`)
    await new Promise((resume) => setTimeout(resume, 50))
  }
}

export const until = (tab: Tab, condition: string) => waitFor(condition, () => tab.evaluate(`Boolean(${condition})`))

/** An expression for the shown button, menu item or option of that name. */
export const named = (name: string) =>
  `[...document.querySelectorAll('button, [role=menuitem], [role=option]')].find((item) =>
    item.getClientRects().length > 0 && (item.ariaLabel ?? item.textContent).trim().endsWith(${JSON.stringify(name)}))`

export async function clickOn(tab: Tab, name: string): Promise<void> {
  await until(tab, named(name))
  // A choice that has just come up takes no click.
  await until(tab, `getComputedStyle(${named(name)}).pointerEvents !== 'none'`)
  const { x, y, width, height } = await tab.evaluate(
    `${named(name)}.scrollIntoView({ block: 'nearest' }), ${named(name)}.getBoundingClientRect().toJSON()`,
  )
  await tab.click(Math.round(x + width / 2), Math.round(y + height / 2))
}
