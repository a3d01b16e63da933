import { beforeAll, expect, it } from 'vitest'
import { checkSamples } from './check-samples.js'
import { blocksOf, MANUAL } from './manual.js'

const SAMPLES = ['README.md', 'CONTRIBUTING.md', ...MANUAL].flatMap((page) => blocksOf(page))

/** Wrong samples, each with what must be said of it. They go through the same run as the manual's. */
const PLANTED = [
  ['ts', "import { createCradle } from 'cradl'", 'no exported member'],
  ['ts', "cradl.play('gate', { form: 2 })", "'form' does not exist"],
  ['ts', 'cradl.bind(nobody, "Guard")', "Cannot find name 'nobody'"],
  ['js', "this.cradl.posses('hero')", "'posses' does not exist"],
  ['diff', '-cradl.skip()\n+cradl.skipp()', "'skipp' does not exist"],
  ['html', '<script type="module">Cradl.loadPak()</script>', "'loadPak' does not exist"],
  ['json', '{ "version": 1, "duration": 1, }}', 'JSON'],
  ['json', '"cutscenes": { "a": { "sequence": "a.json", "skipable": false } }', 'unknown key "skipable"'],
  ['json', '"shots": [{ "time": 0, "camera": "Nowhere" }]', 'Nowhere'],
  ['json', '{ "version": 1, "kind": "prop", "parts": [{ "name": "a", "parent": "b" }] }', '"b"'],
  ['json', '{ "version": 1, "content": "content.json", "seconds": 1, "steps": [{ "at": 0, "do": "skp" }] }', 'skp'],
  ['ink', '-> nowhere', 'nowhere'],
  ['ink', '>>> wlak Mom to Door', 'no direction "wlak"'],
  ['ink', '== talk ==\nWell?\n* [Yes.]\n* [No.]\n- -> END', 'ran out of content'],
  ['sh', 'npx cradl chek public/content', 'no command "chek"'],
  ['sh', 'npx cradl check public/content --htm a.html', '--htm'],
  ['sh', 'npx cradl edit my-pack --prot 80', '--prot'],
  ['sh', 'npx cradl validate drafts/typos', 'skipable'],
  ['sh', 'npm ci && npm run nothing', 'no such script'],
  ['console', '$ npx cradl validate public/content\nAll is well.', 'it printed'],
  ['css', 'a { color: red }', 'nothing checks'],
  ['', 'Some output', 'nothing checks'],
]

let faults = []
const faultsOf = (page) => faults.filter((fault) => fault.startsWith(`${page}:`))

beforeAll(async () => {
  const planted = PLANTED.flatMap(([kind, text], index) => blocksOf(`${index}`, `\`\`\`${kind}\n${text}\n\`\`\``))
  faults = await checkSamples([...SAMPLES, ...planted])
}, 180_000)

it.each([...new Set(SAMPLES.map(({ page }) => page))])('the samples of %s are right', (page) => {
  expect(faultsOf(page)).toEqual([])
})

it.each(PLANTED.map((sample, index) => [...sample, index]))('refuses the %s sample %j', (_kind, _text, said, index) => {
  expect(faultsOf(index).join('\n')).toContain(said)
})
