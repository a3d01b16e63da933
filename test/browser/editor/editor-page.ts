import { readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect } from '@playwright/test'
import { parse } from 'jsonc-parser'

export async function centreOf(locator) {
  await locator.waitFor()
  const { x, y, width, height } = await locator.boundingBox()
  return { x: x + width / 2, y: y + height / 2 }
}

/** The editor as a user has it: a mouse, a keyboard, and the pack's folder. */
export function editorOn(page, folder) {
  const button = (name) => page.getByRole('button', { name, exact: true })
  const lane = (name) => page.getByRole('listbox', { name, exact: true })
  const playhead = page.getByLabel('Playhead', { exact: true })
  const field = (name) => page.locator('.details').getByLabel(name, { exact: true }).first()
  const text = (file) => readFileSync(join(folder, file), 'utf8')
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key)
  }

  async function type(locator, value) {
    await locator.click()
    await press('ControlOrMeta+A')
    await page.keyboard.type(`${value}\n`)
  }

  /** The ruler's pixel for a time, read from its own labels. */
  async function xOf(time) {
    const ticks = page.getByTestId('ruler').locator('span')
    const [first, second] = await ticks.evaluateAll((all) =>
      all.map((tick) => ({ time: Number(tick.textContent), x: tick.getBoundingClientRect().x })),
    )
    return first.x + ((time - first.time) * (second.x - first.x)) / (second.time - first.time)
  }

  async function drag(from, dx, dy, beforeRelease = async () => {}) {
    const { x, y } = 'x' in from ? from : await centreOf(from)
    await page.mouse.move(x, y)
    await page.mouse.down()
    await page.mouse.move(x + dx, y + dy, { steps: 2 })
    await beforeRelease()
    await page.mouse.up()
  }

  return {
    folder,
    button,
    lane,
    playhead,
    field,
    text,
    press,
    type,
    xOf,
    drag,
    data: (file) => parse(text(file)),
    write: (file, content) => writeFileSync(join(folder, file), content),
    items: (name) => lane(name).getByRole('option'),
    /** Waits until a lane holds just these, each named as `value at time s`. */
    holds: (name, labels) =>
      expect
        .poll(() =>
          lane(name)
            .getByRole('option')
            .evaluateAll((all) => all.map((item) => item.ariaLabel)),
        )
        .toEqual(labels),
    label: (name) => page.locator('.label .name').getByText(name, { exact: true }).first(),
    marker: (binding) => page.locator(`[data-binding="${binding}"]`),
    /** What the runtime has drawn as text over the picture. */
    said: (words) => page.locator('.picture').getByText(words),
    set: (name, value) => type(field(name), value),
    dragInTime: async (from, seconds, beforeRelease) =>
      drag(from, (await xOf(seconds)) - (await xOf(0)), 0, beforeRelease),
    async seek(time) {
      await page.mouse.click(await xOf(time), (await centreOf(page.getByTestId('ruler'))).y)
      await expect(playhead).toHaveValue(time.toFixed(2))
    },
    async add(what) {
      await button('Add').first().click()
      await page.getByRole('menuitem', { name: what }).click()
    },
    async save() {
      await expect(button('Save')).toBeEnabled()
      await press('ControlOrMeta+S')
      await expect(button('Saved')).toBeVisible()
    },
    /** Resolves once whatever was asked for has been drawn. */
    drawn: () => page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))),
  }
}
