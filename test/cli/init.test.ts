import { existsSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { beforeEach, expect, it, vi } from 'vitest'
import { diskSource } from '../../src/adapters/node/disk.js'
import { isFile } from '../../src/adapters/node/folder.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
import { run as init } from '../../src/apps/cli/init.js'
import { folderWith } from '../content/support.js'

const filesIn = (folder) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) => isFile(join(folder, name)))

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

it('writes a valid pack that uses all its files, and whose schemas are at hand', async () => {
  const folder = join(folderWith(), 'new', 'pack')
  await init([folder])
  const { files, faults, warnings } = validateOnDisk(['content.json'], diskSource(folder))
  expect([...faults, ...warnings]).toEqual([])
  expect(files).toHaveLength(filesIn(folder).filter((name) => !name.startsWith('.schemas')).length)
  for (const path of files.filter((name) => name.endsWith('.json')).map((name) => join(folder, name))) {
    expect(existsSync(join(dirname(path), JSON.parse(readFileSync(path, 'utf8')).$schema))).toBe(true)
  }
})

it('prints next steps that run where the package is installed in a project', async () => {
  await init([folderWith()])
  const steps = vi.mocked(console.error).mock.lastCall[0].trim().split('\n').slice(1)
  expect(steps).toEqual(['play', 'edit', 'validate'].map((name) => expect.stringMatching(`^  npx cradl ${name} "`)))
})

it('writes beside files of other names', async () => {
  const folder = folderWith({ 'ships/mine.json': 'mine' })
  await init([folder])
  expect(filesIn(join(folder, 'ships'))).toEqual(expect.arrayContaining(['kite.json', 'mine.json']))
})

it.each(['content.json', 'sounds/space.mp3', 'ships'])('writes nothing at all when %s exists', async (name) => {
  const folder = folderWith({ [name]: 'mine' })
  await expect(init([folder])).rejects.toThrow(join(folder, name))
  expect(filesIn(folder).map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual(['mine'])
})

it('does not write through a link that leads nowhere', async () => {
  const folder = folderWith()
  symlinkSync('elsewhere.json', join(folder, 'content.json'))
  await expect(init([folder])).rejects.toThrow('nothing was written')
  expect(readdirSync(folder)).toEqual(['content.json'])
})
