import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { expect, it } from 'vitest'

const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name))
const DOCS = filesIn('docs').filter((path) => path.endsWith('.md'))
const PAGES = ['README.md', 'CHANGELOG.md', 'CONTRIBUTING.md', 'examples/README.md', ...DOCS]

const proseOf = (page) => readFileSync(page, 'utf8').replace(/^```[\s\S]*?^```/gm, '')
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
