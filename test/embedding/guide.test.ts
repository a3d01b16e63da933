import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

const linesOf = (text) => text.split(/\r?\n/).filter((line) => line !== '')

it('shows in the guide the very lines that the Pixi example runs', () => {
  const example = readFileSync('examples/pixi-game/src/main.ts', 'utf8')
  const [, shown] = readFileSync('docs/embedding.md', 'utf8').match(/```ts(.*?)```/s)

  expect(linesOf(shown)).toEqual(linesOf(example).filter((line) => !line.includes('createGame')))
})

it('shows in the README an unbroken stretch of that example', () => {
  const example = readFileSync('examples/pixi-game/src/main.ts', 'utf8')
  const [, shown] = readFileSync('README.md', 'utf8').match(/```ts(.*?)```/s)

  expect(linesOf(example).join('\n')).toContain(linesOf(shown).join('\n'))
})
