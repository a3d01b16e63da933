import { join } from 'node:path'
import { readText } from '../../src/adapters/node/files.js'
import { ContentError } from '../../src/assets/fault.js'
import { filesIn, type Result } from './result.js'
import { agrees, compareWithTheatre } from './theatre.js'

function checkExport(file: string): Result {
  try {
    const tracks = compareWithTheatre(readText(file), file)
    const summary = [...new Set(tracks.map(({ kind }) => kind))].map((kind) => {
      const errors = tracks.filter((track) => track.kind === kind).map(({ error }) => error)
      return `${errors.length} ${kind} (worst error ${Math.max(...errors).toExponential(1)})`
    })
    const wrong = tracks.filter((track) => !agrees(track))
    const details = wrong.map(({ name, error, time }) => `\n       ${name}: off by ${error} at ${time} s`)
    const line = `${file}: ${summary.join(', ') || 'no keyed tracks'}${details.join('')}`
    return { passed: wrong.length === 0, line }
  } catch (error) {
    if (error instanceof ContentError) return { passed: false, line: error.message }
    throw error
  }
}

export function check(folder: string): Result[] {
  return filesIn(join(folder, 'theatre'), /\.json$/).map(checkExport)
}
