import { expect } from '@playwright/test'
import { start, test } from './open.ts'

test.use({ viewport: { width: 360, height: 640 }, hasTouch: true, reducedMotion: 'reduce' })

const STORY = `VAR asks = false
{asks: -> ask}
- (say) Juno: On.
-> say
== ask ==
Juno: Ready?
+ [Yes]
+ [No]
- -> ask`

/**
 * Runs in the page, with events of its own making, since there are thousands. For each change, a press acts on the first
 * thing, more follow as the second takes its place, and one more comes after a pause. Lists each that went otherwise.
 */
async function mashAcrossEveryChange(device) {
  // The first choice, and a menu's button, come up at this place.
  const spot = { clientX: 180, clientY: 380 }
  const stage = document.getElementById('stage')
  let acts = 0
  performance.now = () => cradl.time * 1000
  cradl.setInputMap({
    ...cradl.input.map,
    gameplay: { act: { controls: ['key:Space', 'pad:0', 'pointer:0', 'touch:skip'] } },
  })
  cradl.on('action', ({ context }) => context === 'gameplay' && acts++)
  cradl.on('line', () => acts++)
  cradl.on('cutsceneEnded', ({ outcome }) => outcome === 'skipped' && acts++)

  function talk(asks) {
    cradl.story('main.ink').set('asks', asks)
    const playback = cradl.play('talk', { restart: true })
    return () => playback.stop()
  }
  /** Each begins, and gives what ends it. */
  const things = {
    play: () => () => {},
    line: () => talk(false),
    choice: () => talk(true),
    scene() {
      const playback = cradl.play('film')
      return () => playback.stop()
    },
    menu() {
      const menu = stage.appendChild(document.createElement('div'))
      menu.innerHTML = '<button style="position: fixed; inset: 300px 0 200px; width: 100%"></button>'
      menu.firstChild.onclick = () => acts++
      const close = input.openMenu(menu)
      return () => [close(), menu.remove()]
    },
  }
  async function begin(name) {
    const end = things[name]()
    await until(() => !cradl.playback || cradl.playback.phase === 'playing')
    step(1, 0)
    // A choice's own guard against early clicks would hide a fault in the rule.
    for (const animation of document.getAnimations()) animation.cancel()
    acts = 0
    return end
  }

  function send(down) {
    const init = { bubbles: true, cancelable: true, composed: true, ...spot }
    const point = (Kind, type, more) =>
      document.elementFromPoint(spot.clientX, spot.clientY).dispatchEvent(new Kind(type, { ...init, ...more }))
    if (device === 'pad') pads[0].buttons[0].value = Number(down)
    else if (device === 'key')
      document.activeElement.dispatchEvent(new KeyboardEvent(down ? 'keydown' : 'keyup', { ...init, code: 'Space' }))
    else {
      point(PointerEvent, down ? 'pointerdown' : 'pointerup', { pointerType: device, button: 0, buttons: Number(down) })
      if (!down) point(MouseEvent, 'click', { detail: 1 })
    }
  }
  function press(rate, count = 1) {
    for (let half = 0; half < 2 * count; half++) {
      send(half % 2 === 0)
      step(2, 0.25 / rate)
    }
    return acts
  }

  const wrong = []
  const names = Object.keys(things)
  const changes = names.flatMap((from) => names.map((to) => [from, to])).slice(1)
  for (const rate of [3, 6, 12]) {
    for (const [from, to] of changes) {
      const endFirst = await begin(from)
      step(10)
      const first = press(rate)
      endFirst()
      const endSecond = await begin(to)
      const mashed = press(rate, 5)
      step(10)
      const counts = [first, mashed, press(rate)].join()
      if (counts !== '1,0,1') wrong.push(`${from} to ${to} at ${rate} Hz: ${counts}`)
      endSecond()
    }
  }
  for (const to of names.slice(1)) {
    step(10)
    send(true)
    step(30)
    const end = await begin(to)
    send(false)
    step(1)
    if (press(6) > 0) wrong.push(`a new grip on what was held in play acts on the ${to}`)
    end()
    step(1)
  }
  return { changes: changes.length, wrong }
}

for (const device of ['key', 'pad', 'mouse', 'touch']) {
  test(`${device}: no press crosses a change between play, a line, a choice, a scene and a menu`, async ({ page }) => {
    await start(page, STORY, { cutscene: null, film: { duration: 60 } })
    expect(await page.evaluate(mashAcrossEveryChange, device)).toEqual({ changes: 24, wrong: [] })
  })
}
