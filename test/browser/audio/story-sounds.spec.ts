import { expect, hears, start, test, tone } from './open.ts'

const story = (text) => ({
  talk: true,
  files: { 'main.ink': text },
  pack: { cutscenes: { dock: { story: 'main.ink' } } },
  settings: { textSpeed: 0 },
})

for (const withoutPixi of [false, true]) {
  const entry = withoutPixi ? 'cradl/howler' : 'cradl/audio'

  test(`${entry}: a scene that is only a sound is heard when the file comes late`, async ({ page, server }) => {
    const door = `held-${tone(1000, 1.4)}`
    await start(page, { ...story(`>>> sound ${door}`), withoutPixi })
    await page.evaluate(async () => {
      cradl.play('dock')
      await tools.wait(1.5)
      await fetch(`${tools.sounds}release`)
    })
    await hears(page, { 1000: 1 })
    await hears(page, { 1000: 0 })
    expect(server.requests.filter((name) => name === door)).toHaveLength(1)
    expect(await page.evaluate('host.problems')).toEqual([])
  })

  test(`${entry}: sounds and music are fetched under earlier lines, and only once`, async ({ page, server }) => {
    const [bell, song] = [tone(1000, 1.4), tone(400)]
    const text = `${'One.\n'.repeat(20)}>>> sound ${bell}\n>>> music ${song}\nTwo.\n-> END\n== far ==\n>>> sound far.wav\n-> END`
    await start(page, { ...story(text), withoutPixi })
    expect(server.requests).toEqual([])
    await page.evaluate(() => void cradl.play('dock'))
    await expect.poll(() => server.requests.toSorted()).toEqual([bell, song])
    await page.evaluate(async () => {
      while (cradl.dialogue?.text !== 'Two.') {
        cradl.advance()
        await tools.frame()
      }
    })
    await hears(page, { 400: 1, 1000: 1 })
    expect(server.requests.toSorted()).toEqual([bell, song])
  })
}
