import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'

const linesOf = (text) => text.split(/\r?\n/).filter((line) => line !== '')

it('shows in the guide the very lines that the Pixi example runs', () => {
  const example = readFileSync('examples/pixi-game/src/main.ts', 'utf8')
  const [, shown] = readFileSync('docs/embedding.md', 'utf8').match(/```ts\s(import \{ installCradl.*?)```/s)

  expect(linesOf(shown)).toEqual(linesOf(example).filter((line) => !line.includes('createGame')))
})

it('shows in the README the first cutscene of the Phaser page, which a browser test runs', () => {
  const [shown, run] = ['README.md', 'docs/phaser.md'].map(
    (page) => readFileSync(page, 'utf8').match(/```diff(.*?)```/s)[1],
  )

  expect(linesOf(shown)).toEqual(linesOf(run))
})
