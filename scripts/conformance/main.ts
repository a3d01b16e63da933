import { existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { readText } from '../../src/adapters/node/files.js'
import { ContentError } from '../../src/assets/fault.js'
import { readSequence } from '../../src/assets/sequence/read.js'
import { nowhere } from '../../src/sequence/pose.js'
import { agrees, compareWithTheatre } from './theatre.js'

const BEZIER_TOLERANCE = 1e-5

function report(passed: boolean, line: string): boolean {
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${line}`)
  return passed
}

/** The file maps `"x1,y1,x2,y2"` to evenly spaced samples of that curve. */
function checkBeziers(file: string): boolean[] {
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
    return report(samples.length > 1 && worst <= BEZIER_TOLERANCE, line)
  })
}

function checkExport(file: string): boolean {
  try {
    const tracks = compareWithTheatre(readText(file), file)
    const summary = [...new Set(tracks.map(({ kind }) => kind))].map((kind) => {
      const errors = tracks.filter((track) => track.kind === kind).map(({ error }) => error)
      return `${errors.length} ${kind} (worst error ${Math.max(...errors).toExponential(1)})`
    })
    const wrong = tracks.filter((track) => !agrees(track))
    const details = wrong.map(({ name, error, time }) => `\n       ${name}: off by ${error} at ${time} s`)
    return report(wrong.length === 0, `${file}: ${summary.join(', ') || 'no keyed tracks'}${details.join('')}`)
  } catch (error) {
    if (error instanceof ContentError) return report(false, error.message)
    throw error
  }
}

function main([folder, ...extra]: string[]): number {
  if (!folder || extra.length > 0) {
    console.error('Usage: npm run conformance -- DIR\nDIR holds chromium-bezier.json, theatre/*.json or both.')
    return 2
  }
  const beziers = join(folder, 'chromium-bezier.json')
  const exports = join(folder, 'theatre')
  const names = existsSync(exports) ? readdirSync(exports).filter((name) => name.endsWith('.json')) : []
  const results = [
    ...(existsSync(beziers) ? checkBeziers(beziers) : []),
    ...names.sort().map((name) => checkExport(join(exports, name))),
  ]
  if (results.length === 0) {
    console.error(`${folder} holds neither chromium-bezier.json nor theatre/*.json`)
    return 2
  }
  console.log(`${results.filter(Boolean).length} of ${results.length} passed`)
  return results.every(Boolean) ? 0 : 1
}

process.exitCode = main(process.argv.slice(2))
