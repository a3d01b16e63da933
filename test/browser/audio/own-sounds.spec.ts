import { fallsSilent, hears, start, test, tone } from './open.ts'

/** Each starts a loop as its library's users would, and gives the line that sets its volume. */
const LIBRARIES = {
  async Howler(url) {
    const wind = new Howl({ src: [url], loop: true })
    wind.play()
    return (gain) => wind.volume(gain)
  },
  async '@pixi/sound'(url) {
    const wind = (await tools.libraries.pixiSound()).Sound.from({ url, loop: true })
    await wind.play()
    return (gain) => (wind.volume = gain)
  },
  async 'three.js'(url) {
    const { Audio, AudioListener, AudioLoader } = await tools.libraries.three()
    const wind = new Audio(new AudioListener()).setBuffer(await new AudioLoader().loadAsync(url))
    wind.setLoop(true).play()
    return (gain) => wind.setVolume(gain)
  },
  async Phaser(url) {
    const wind = await new Promise((resolve) => {
      const scene = {
        preload() {
          this.load.audio('wind', url)
        },
        create() {
          resolve(this.sound.add('wind', { loop: true }))
        },
      }
      new Phaser.Game({ type: Phaser.HEADLESS, banner: false, scene })
    })
    wind.play()
    return (gain) => wind.setVolume(gain)
  },
}

for (const [name, play] of Object.entries(LIBRARIES)) {
  test(`a loop that the game plays with ${name} follows a hold on ambience`, async ({ page }) => {
    // The compressor in @pixi/sound's own chain makes up gain.
    const full = { 400: name === '@pixi/sound' ? 1.4 : 1 }
    await start(page, {})
    if (name === 'Phaser') await page.addScriptTag({ path: 'node_modules/phaser/dist/phaser.min.js' })
    await page.evaluate(`Object.values({ ${play} })[0](tools.sounds + '${tone(400)}').then(host.follow)`)
    await hears(page, full)
    await page.evaluate('void (window.hold = cradl.hold({ ambience: true }))')
    await fallsSilent(page)
    await page.evaluate(() => hold.release())
    await hears(page, full)
  })
}
