import { existsSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'
import { DIRECTIONS } from '../../src/systems/directions/table.js'
import { DOCS, filesIn, MANUAL, proseOf, textsOf } from './manual.js'

const PAGES = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'examples/README.md', ...DOCS]

const anchorsOf = (page) =>
  [...proseOf(page).matchAll(/^#+ (.+)$/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )
const linksOf = (page) =>
  [...proseOf(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)].map(([, path, anchor]) => ({
    file: path ? join(dirname(page), path) : page,
    anchor,
  }))

it.each(PAGES)('%s links only to files and headings that exist', (page) => {
  const broken = ({ file, anchor }) => !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor))
  expect(linksOf(page).filter(broken)).toEqual([])
})

it('lists every page in the README, and shows every picture somewhere', () => {
  const targetsOf = (...pages) => pages.flatMap(linksOf).map(({ file }) => file)
  expect(targetsOf('README.md')).toEqual(expect.arrayContaining(DOCS))
  expect(targetsOf(...PAGES)).toEqual(expect.arrayContaining(filesIn('docs/images')))
})

it('keeps the manual under 25,000 words', () => {
  const words = MANUAL.flatMap((page) => readFileSync(page, 'utf8').match(/\S+/g))
  expect(words.length).toBeLessThan(25_000)
})

it('shows in the README the first cutscene of the Phaser page, which a browser test runs', () => {
  expect(textsOf('README.md', 'diff')).toEqual(textsOf('docs/phaser.md', 'diff'))
})

it('has a row for each built-in direction, as the source describes it', () => {
  const code = (words) => words.map((word) => `\`${word}\``).join(', ')
  const rows = Object.entries(DIRECTIONS).map(([name, { forms, options = {}, flags = [], does }]) => {
    const named = Object.entries(options).map(([key, kind]) => `${key === '*' ? 'BINDING' : key}=${kind}`)
    return `| ${code(forms.map((form) => `${name} ${form}`.trim()))} | ${code([...flags, ...named])} | ${does} |`
  })
  const [, reference] = proseOf('docs/directions.md').split('| Direction | Options | Does |\n| --- | --- | --- |\n')
  expect(reference.split('\n\n')[0]).toBe(rows.join('\n'))
})
