import { expect, hears, start, test, tone } from './open.ts'

test('a voice ducks the music, pauses with its line, and is stopped by an advance or a skip', async ({ page }) => {
  await start(page, {
    talk: true,
    music: tone(400),
    files: { 'main.ink': 'One # id: one\nTwo # id: two\n-> END' },
    pack: {
      cutscenes: { dock: { story: 'main.ink', holds: ['input'] } },
      voices: { one: tone(1000, 20), two: tone(1400, 20) },
    },
    settings: { textSpeed: 0 },
  })
  await hears(page, { 400: 1 })
  await page.evaluate(() => {
    const { setVoiceLevel } = cradl
    cradl.setVoiceLevel = (line, level) => {
      window.level = level
      setVoiceLevel(line, level)
    }
    window.talk = cradl.play('dock')
  })
  await hears(page, { 400: 0.35, 1000: 1, 1400: 0 })
  expect(await page.evaluate('level')).toBeGreaterThan(0.95)
  await page.evaluate('talk.pause()')
  await hears(page, { 1000: 0 })
  expect(await page.evaluate('level')).toBe(0)
  await page.evaluate('talk.resume(), tools.wait(0.1).then(() => cradl.advance())')
  await hears(page, { 400: 0.35, 1000: 0, 1400: 1 })
  await page.evaluate('cradl.skip()')
  await hears(page, { 400: 1, 1000: 0, 1400: 0 })
})
