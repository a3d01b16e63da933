import { check } from '../check.js'
import { compile, cradlContender, install } from './cradl.js'
import { playback, race, type Trial, timed } from './measure.js'
import { createWorkload, FRAME, sequencesOf } from './workload.js'

/** Queues that many short cutscenes in the foreground, and plays them all. The time is that of one such queue. */
function queueing(count: number, repeats: number): Trial {
  const { cradl, ids } = install([compile({ version: 1, duration: FRAME })])
  cradl.configure({ fadeOutSeconds: 0, fadeInSeconds: 0 })
  let ended = 0
  cradl.on('cutsceneEnded', () => ended++)
  const playAll = (): void => {
    ended = 0
    for (let key = 0; key < count; key++) cradl.play(ids[0], { key: `${key}` })
    while (cradl.playback) cradl.tick(FRAME)
    if (ended !== count) throw new Error(`Only ${ended} of ${count} cutscenes played.`)
  }
  return () => timed(repeats, () => Array.from({ length: repeats }, playAll))
}

function inBackground(count: number): Trial {
  return playback(cradlContender(sequencesOf(createWorkload(count, 16, 'linear')).map(compile)))
}

export function compareCrowds(): void {
  console.log('\nTen times the playbacks')
  const frame = race({ few: inBackground(100), many: inBackground(1000) }, 15)
  check(
    `a frame of 1,000 in the background (100 take ${(frame.few / 1e3).toFixed(1)} µs)`,
    frame.many / frame.few,
    '<=',
    12,
  )
  const queue = race({ few: queueing(1000, 10), many: queueing(10_000, 1) }, 3)
  check(`queueing and playing 10,000 (1,000 take ${(queue.few / 1e6).toFixed(0)} ms)`, queue.many / queue.few, '<=', 12)
}
