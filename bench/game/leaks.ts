import type { CDPSession, Page } from '@playwright/test'
import { type drive, FLYING } from '../../test/browser/game/driver.ts'
import { check } from '../check.js'

const TOUR = ['maw', 'shoals', 'anchorage', 'shoals']
const WARM_UP = 100
const CHANGES = 100
const LOOPS_PLAYING = `Howler._howls.filter((howl) => howl.playing()).length === cradl.ambience.length`

/** Live objects of a class, wherever they are held. */
async function countOf(session: CDPSession, name: string): Promise<number> {
  const objectGroup = 'census'
  const { result } = await session.send('Runtime.evaluate', { expression: `${name}.prototype`, objectGroup })
  const prototypeObjectId = result.objectId as string
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId, objectGroup })
  await session.send('Runtime.releaseObjectGroup', { objectGroup })
  return Number(objects.description?.match(/\d+/))
}

async function census(page: Page, session: CDPSession): Promise<Record<string, number>> {
  // One-shots end, and stopped voices are let go, by the audio clock.
  await page.waitForTimeout(4000)
  await page.evaluate('lanternRun.step(), lanternRun.draw()')
  await session.send('HeapProfiler.collectGarbage')
  const counts = {
    Entities: await page.evaluate<number>('probe.countEntities()'),
    'GPU textures': await countOf(session, 'WebGLTexture'),
    'Decoded sounds': await countOf(session, 'AudioBuffer'),
    Howls: await page.evaluate<number>('Howler._howls.length'),
    'Audio nodes': await countOf(session, 'AudioNode'),
  }
  const { jsEventListeners, nodes } = await session.send('Memory.getDOMCounters')
  const { usedSize } = await session.send('Runtime.getHeapUsage')
  return { ...counts, Listeners: jsEventListeners, 'DOM nodes': nodes, heap: usedSize }
}

/** Travels round the levels, through their intros, and compares what is alive in the same level before and after. */
export async function measureLeaks(page: Page, game: ReturnType<typeof drive>): Promise<void> {
  const session = await page.context().newCDPSession(page)
  async function travel(changes: number): Promise<void> {
    for (let change = 0; change < changes; change++) {
      await page.evaluate(`game.transition = { kind: 'travel', to: '${TOUR[change % TOUR.length]}' }`)
      await game.until('!game.transition && !cradl.screen.loading')
      await page.evaluate('lanternRun.draw()')
      await game.until(`${FLYING} && cradl.preview.ready`)
      await page.waitForFunction(`lanternRun.step(), ${LOOPS_PLAYING}`, null, { polling: 50 })
      await page.evaluate('lanternRun.draw()')
    }
  }
  await travel(WARM_UP)
  const { heap: heapBefore, ...before } = await census(page, session)
  await travel(CHANGES)
  const { heap, ...after } = await census(page, session)

  console.log(`Growth over ${CHANGES} level changes, after ${WARM_UP} to warm up`)
  for (const [name, count] of Object.entries(before)) {
    check(`${name}, ${count} to ${after[name]}`, after[name] / count, '<=', 1)
  }
  // Compiled code counts as heap, and the compiler is never quite finished.
  check(`Heap, ${(heapBefore / 1e6).toFixed(2)} to ${(heap / 1e6).toFixed(2)} MB`, heap / heapBefore, '<=', 1.02)
}
