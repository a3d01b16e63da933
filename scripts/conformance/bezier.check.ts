import { readText } from '../../src/adapters/node/files.js'
import { readSequence } from '../../src/assets/sequence/read.js'
import { nowhere } from '../../src/sequence/pose.js'
import { filesIn, type Result } from './result.js'

const TOLERANCE = 1e-5

/** The file maps `"x1,y1,x2,y2"` to evenly spaced samples of that curve. */
function checkCurves(file: string): Result[] {
  return Object.entries<number[]>(JSON.parse(readText(file))).map(([handles, samples]) => {
    const keys = [
      { time: 0, value: 0, ease: handles.split(',').map(Number) },
      { time: 1, value: 1 },
    ]
    const text = JSON.stringify({ version: 1, duration: 1, tracks: [{ binding: 'Curve', property: 'y', keys }] })
    const pose = readSequence(file, () => text).createPose()
    const errors = samples.map((expected, index) => {
      pose.sample(index / (samples.length - 1), nowhere)
      return Math.abs(Number(pose.bindings[0].get('y')) - expected)
    })
    const worst = Math.max(...errors)
    const line = `cubic-bezier(${handles}): ${samples.length} samples, worst error ${worst.toExponential(1)}`
    return { passed: samples.length > 1 && worst <= TOLERANCE, line }
  })
}

export function check(folder: string): Result[] {
  return filesIn(folder, /^chromium-bezier\.json$/).flatMap(checkCurves)
}
