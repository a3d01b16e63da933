import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { vi } from 'vitest'
import { diskSource } from '../../src/adapters/node/disk.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
import { run } from '../../src/apps/cli/strings.js'
import { ContentError, formatFault } from '../../src/assets/fault.js'
import { folderWith } from '../content/support.js'

/** A pack on the disk, with the commands that work on it. Files are named from its folder, in messages too. */
export function packWith(story, pack = {}, files = {}) {
  const content = { version: 1, cutscenes: { talk: { story: 'story.ink' } }, speakers: { Mara: {} }, ...pack }
  const folder = folderWith({ 'content.json': content, 'story.ink': story, ...files })
  const path = (name) => join(folder, name)
  return {
    path,
    read: (name) => readFileSync(path(name), 'utf8'),
    json: (name) => JSON.parse(readFileSync(path(name), 'utf8')),
    strings(action, ...args) {
      const said = []
      const spies = ['log', 'error'].map((kind) =>
        vi.spyOn(console, kind).mockImplementation((text) => said.push(text)),
      )
      const result = (code) => ({ code, said: said.join('\n').replaceAll(`${folder}/`, '').split('\n') })
      try {
        return result(run([action, folder, ...args.map((arg) => (arg.includes('.') ? path(arg) : arg))]) ?? 0)
      } catch (error) {
        if (!(error instanceof ContentError) && !/^(Command|Usage)Error/.test(error.name)) throw error
        said.push(error.message)
        return result(error.name === 'UsageError' ? 2 : 1)
      } finally {
        for (const spy of spies) spy.mockRestore()
      }
    },
    validate(file = 'content.json') {
      const { faults, warnings } = validateOnDisk([file], diskSource(folder))
      const lines = (found) => found.map((fault) => formatFault(fault).replace(/(:\d+):\d+/, '$1'))
      return { faults: lines(faults), warnings: lines(warnings) }
    },
  }
}
