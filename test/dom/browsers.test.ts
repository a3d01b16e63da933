import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, it } from 'vitest'
import { findUses } from '../../scripts/browsers/find-uses.ts'
import { readPolicy, violationsOf } from '../../scripts/browsers/policy.ts'

const policy = { ...readPolicy(readFileSync('docs/browsers.md', 'utf8')), optional: new Map() }

/** Each line, and the feature for which it must be refused. */
const SCRIPT = [
  ['document.body.checkVisibility()', 'api.Element.checkVisibility'],
  ['document.querySelector("p")?.showPopover()', 'api.HTMLElement.showPopover'],
  ['const { popover } = document.body', 'api.HTMLElement.popover'],
  ['AbortSignal.any([])', 'api.AbortSignal.any_static'],
  ['requestIdleCallback(() => {})', 'api.Window.requestIdleCallback'],
  ['Promise.withResolvers()', 'javascript.builtins.Promise.withResolvers'],
  ['new Set([1]).union(new Set([2]))', 'javascript.builtins.Set.union'],
  ['new Map().keys().toArray()', 'javascript.builtins.Iterator.toArray'],
  ['new AudioDecoder({} as never)', 'api.AudioDecoder'],
  ['document.body.focus({ focusVisible: true })', 'api.HTMLElement.focus.options_focusVisible_parameter'],
  ['document.body.addEventListener("scrollend", () => {})', 'api.Element.scrollend_event'],
  ['document.body.style.fieldSizing = "content"', 'css.properties.field-sizing'],
  ['const menu = <div popover="auto" />', 'html.global_attributes.popover'],
  ['const OWN_CSS = `a { & b { color: red } }`', 'css.selectors.nesting'],
  ['({ checkVisibility() {} }).checkVisibility(); [1].findLast(Boolean); let type: AudioDecoder'],
]
const STYLES = [
  ['a { anchor-name: --a }', 'css.properties.anchor-name'],
  ['a { color: light-dark(red, blue) }', 'css.types.color.light-dark'],
  ['a { grid-template-rows: subgrid }', 'css.properties.grid-template-rows.subgrid'],
  ['a { width: 2rcap }', 'css.types.length.rcap'],
  ['a:popover-open { color: red }', 'css.selectors.popover-open'],
  ['@starting-style { a { opacity: 0 } }', 'css.at-rules.starting-style'],
  ['a { mask: none }', 'css.properties.mask'],
  ['@supports (anchor-name: --a) { a { anchor-name: --a } }'],
  ['a { -webkit-mask: none; mask: none; display: grid; width: 2cqw }'],
]

it('refuses each planted use by file, line and feature, and nothing else', () => {
  const root = mkdtempSync(join(tmpdir(), 'cradl-browsers-'))
  const files = { 'src/planted.tsx': SCRIPT, 'src/planted.css': STYLES }
  mkdirSync(join(root, 'src'))
  const compilerOptions = { lib: ['ESNext', 'DOM'], types: [], jsx: 'preserve', strict: true }
  writeFileSync(join(root, 'tsconfig.json'), JSON.stringify({ compilerOptions }))
  for (const [file, lines] of Object.entries(files)) {
    writeFileSync(join(root, file), lines.map(([code]) => code).join(file.endsWith('.css') ? '\n' : ';\n'))
  }
  const found = violationsOf(findUses(root), policy)
  rmSync(root, { recursive: true })
  const planted = Object.entries(files).flatMap(([file, lines]) =>
    lines.flatMap(([, feature], index) => (feature ? `${file}:${index + 1}: ${feature}` : [])),
  )
  expect(found.map((message) => message.split(' is missing')[0]).sort()).toEqual(planted.sort())
  expect(found.find((message) => message.includes('checkVisibility'))).toContain('Safari before 17.4')
})

it('allows an optional feature only where the page says', () => {
  const allowing = readPolicy('| Safari | 16.4 |\n| `api.Element.checkVisibility` | `src/a/` | Nothing |')
  const uses = ['src/a/x.ts', 'src/b/x.ts'].map((file) => ({ feature: 'api.Element.checkVisibility', file, line: 1 }))
  expect(violationsOf(uses, allowing)).toEqual([expect.stringMatching(/^src\/b/)])
})

it.each([
  ['', 'lists no browser'],
  ['| Netscape | 4 |', 'lists Netscape'],
  ['| `api.Nothing` | `src/` |', 'names api.Nothing'],
])('refuses the page %j', (page, message) => {
  expect(() => readPolicy(page)).toThrow(message)
})
