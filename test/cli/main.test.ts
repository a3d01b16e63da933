import { expect, it } from 'vitest'
import manifest from '../../package.json' with { type: 'json' }
import { folderWith, rig, sequence } from '../content/support.js'
import { cradl } from './support.js'

it.each([
  [['--help'], 'simulate SCENARIO...'],
  [['validate', 'a.json', '-h'], '--json'],
  [['--version'], manifest.version],
])('answers %j on standard output', async (args, answer) => {
  expect(await cradl(args)).toEqual({ code: 0, stdout: expect.stringContaining(answer), stderr: '' })
})

it.each([
  [[], 2, 'Usage: cradl COMMAND'],
  [['valdiate'], 2, 'Did you mean "validate"?'],
  [['validate'], 2, 'Usage: cradl validate'],
  [['validate', 'a.json', '--jsno'], 2, 'Did you mean "--json"?'],
  [['play', '--port', 'eighty'], 2, '--port takes 0 to 65535'],
  [['play', 'gone.json'], 1, 'gone.json: the file does not exist'],
])('refuses %j with exit code %i and no stack trace', async (args, code, message) => {
  const result = await cradl(args)
  expect(result).toEqual({ code, stdout: '', stderr: expect.stringContaining(message) })
  expect(result.stderr).not.toMatch(/^\s+at /m)
})

it('validates a folder, a sequence and a rig in one run', async () => {
  const folder = folderWith({ 'é 1.json': sequence(), 'r.json': rig('pilot') }, { starter: true })
  expect(await cradl(['validate', '.', 'é 1.json', 'r.json'], folder)).toEqual({
    code: 0,
    stdout: 'Checked 18 files: no faults.\n',
    stderr: '',
  })
})

it('lists faults as lines or as JSON', async () => {
  const folder = folderWith({ 'a.json': '{\n  "version": 1,\n  "duration": "4"\n}' })
  const cause = 'expected a number, found "4"'
  expect(await cradl(['validate', 'a.json'], folder)).toEqual({
    code: 1,
    stdout: 'Checked 1 file: 1 fault.\n',
    stderr: `a.json:3:15: duration: ${cause}\n`,
  })
  const { stdout, ...rest } = await cradl(['validate', '--json', 'a.json'], folder)
  expect(rest).toEqual({ code: 1, stderr: '' })
  expect(JSON.parse(stdout)).toEqual({
    valid: false,
    files: ['a.json'],
    faults: [{ file: 'a.json', place: 'duration', cause, line: 3, column: 15 }],
    warnings: [],
  })
})
