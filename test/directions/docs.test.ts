import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { DIRECTIONS } from '../../src/systems/directions/table.js'

const code = (words) => words.map((word) => `\`${word}\``).join(', ')

it('has a row in the reference for each built-in direction, as the table has it', () => {
  const rows = Object.entries(DIRECTIONS).map(([name, { forms, options = {}, flags = [], does }]) => {
    const named = Object.entries(options).map(([key, kind]) => `${key === '*' ? 'BINDING' : key}=${kind}`)
    return `| ${code(forms.map((form) => `${name} ${form}`.trim()))} | ${code([...flags, ...named])} | ${does} |`
  })
  const [, reference] = readFileSync('docs/directions.md', 'utf8').split(
    '| Direction | Options | Does |\n| --- | --- | --- |\n',
  )
  expect(reference.split('\n\n')[0]).toBe(rows.join('\n'))
})
