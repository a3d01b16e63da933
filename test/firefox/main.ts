import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildSite } from '../../scripts/build/sites.ts'
import { ROOT } from '../../scripts/root.ts'
import { createEditor } from '../../src/adapters/node/edit/server.ts'
import { serveLoopback } from '../../src/adapters/node/loopback.ts'
import { builtPage } from '../../src/adapters/node/pages.ts'
import { serveSite } from '../browser/game/site.ts'
import { holdConversation } from './conversation.ts'
import { useEditor } from './editor.ts'
import { openFirefox } from './firefox.ts'
import { playGame } from './game.ts'
import { openWebKit } from './webkit.ts'

const CONVERSATION = 'test/firefox/conversation.html'
const BROWSERS = { firefox: openFirefox, webkit: openWebKit }
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BROWSERS)
const unknown = names.find((name) => !Object.hasOwn(BROWSERS, name))
if (unknown) throw new Error(`There is no browser "${unknown}". Name any of: ${Object.keys(BROWSERS).join(', ')}.`)

const shots = join(ROOT, 'test-results/other-browsers')
const pack = mkdtempSync(join(tmpdir(), 'cradl-pack-'))
mkdirSync(shots, { recursive: true })
cpSync(join(ROOT, 'src/apps/cli/starter'), pack, { recursive: true })
await buildSite('editor')
const game = await serveSite()
const talk = await serveSite({ rolldownOptions: { input: join(ROOT, CONVERSATION) } }, 'sources')
const editor = await serveLoopback(createEditor(join(pack, 'content.json'), builtPage('editor')))

const RUNS = {
  game: (tab) => playGame(tab, game.url),
  conversation: (tab) => holdConversation(tab, talk.url + CONVERSATION),
  editor: (tab) => useEditor(tab, editor.url, join(pack, 'landfall-intro.json')),
}

try {
  for (const name of names) {
    const tab = await BROWSERS[name]()
    try {
      for (const [what, run] of Object.entries(RUNS)) {
        const started = performance.now()
        const error = await run(tab).catch((thrown) => thrown)
        console.log(
          `${error ? 'FAILED' : 'ok'} ${name}: ${what}, ${Math.round((performance.now() - started) / 1000)} s`,
        )
        if (error) {
          console.error(error)
          process.exitCode = 1
        }
        writeFileSync(join(shots, `${name}-${what}.png`), await tab.screenshot())
      }
    } finally {
      await tab.close()
    }
  }
} finally {
  await Promise.all([game.close(), talk.close(), editor.close()])
  rmSync(pack, { recursive: true })
}
