import { readdirSync, readFileSync } from 'node:fs'

export const filesIn = (folder) => readdirSync(folder).map((name) => `${folder}/${name}`)

export const DOCS = filesIn('docs').filter((path) => path.endsWith('.md'))
/** The reference is generated from the source, so it has no samples, and its length is not the writer's. */
export const MANUAL = DOCS.filter((page) => page !== 'docs/api.md')

const FENCED = /^( *)(`{3,}|~{3,})(.*)\n([\s\S]*?)^ *\2/gm

/** Each fenced block, with the line on which its text begins. */
export const blocksOf = (page, markdown = readFileSync(page, 'utf8')) =>
  [...markdown.matchAll(FENCED)].map(({ 1: indent, 3: language, 4: text, index }) => ({
    page,
    line: markdown.slice(0, index).split('\n').length + 1,
    language: language.trim(),
    text: text.replace(new RegExp(`^${indent}`, 'gm'), ''),
  }))

export const textsOf = (page, language) =>
  blocksOf(page).flatMap((block) => (block.language === language ? block.text : []))

export const proseOf = (page) => readFileSync(page, 'utf8').replace(FENCED, '')
