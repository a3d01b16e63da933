// Saves and then deletes a.json, in the folder given, while it is busy as on Windows. The libraries bind `fs` as they
// load, so this needs a process of its own.
import fs from 'node:fs'
import { syncBuiltinESMExports } from 'node:module'
import { join } from 'node:path'

const [root] = process.argv.slice(2)
const file = join(root, 'a.json')
const refused = {}

for (const [call, code] of Object.entries({ readFileSync: 'EBUSY', renameSync: 'EPERM' })) {
  const real = fs[call]
  let tries = 0
  fs[call] = (...args) => {
    if (!args.includes(file) || ++tries % 3 === 0) return real(...args)
    refused[call] = true
    throw Object.assign(new Error(code), { code })
  }
}
syncBuiltinESMExports()

const { readStored, saveStored } = await import('../../src/adapters/node/edit/store.js')
saveStored(root, 'a.json', { text: 'new', base: readStored(root, 'a.json').stamp })
const { text, stamp } = readStored(root, 'a.json')
saveStored(root, 'a.json', { text: null, base: stamp })
console.log(JSON.stringify({ refused, text, left: fs.readdirSync(root) }))
