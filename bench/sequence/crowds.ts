import { check } from '../check.js'
import { compile, cradlContender, install } from './cradl.js'
import { playback, race, type Trial, timed } from './measure.js'
import { createWorkload, FRAME, sequencesOf } from './workload.js'

const TURNS = 200

/** Keeps that many short cutscenes in line. The time is that of playing one of them, and lining up another. */
function queueing(count: number): Trial {
  const { cradl, ids } = install([compile({ version: 1, duration: FRAME })])
  cradl.configure({ fadeOutSeconds: 0, fadeInSeconds: 0 })
  let key = 0
  const lineUp = (): unknown => cradl.play(ids[0], { key: `${key++}` })
  const playOne = (): void => {
    const { playback } = cradl
    lineUp()
    while (cradl.playback === playback) cradl.tick(FRAME)
    if (playback?.outcome !== 'completed') throw new Error(`A cutscene was ${playback?.outcome}.`)
  }
  Array.from({ length: count }, lineUp)
  return () => timed(TURNS, () => Array.from({ length: TURNS }, playOne))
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
  const queue = race({ few: queueing(100), many: queueing(1000) }, 5)
  check(`a cutscene with 1,000 in line (${(queue.few / 1e3).toFixed(0)} µs with 100)`, queue.many / queue.few, '<=', 12)
}
