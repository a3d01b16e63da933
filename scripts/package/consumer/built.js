import { readFileSync } from 'node:fs'
import { conversations, createCradl } from 'cradl'
import { loadPack } from 'cradl/built'
import { ink } from 'cradl/ink'

const readText = (path) => readFileSync(`dist/pack/${path}`, 'utf8')
const cradl = createCradl(await loadPack('app://game/content.json', { readText })).use(conversations(ink))
cradl.on('problem', ({ message }) => console.log(message))
cradl.arrive('drift', { via: 'travel' })
cradl.possess({})
cradl.play('hail')
for (let ticks = 0; ticks < 100 && !cradl.dialogue; ticks++) {
  cradl.tick(0.1)
  await new Promise((resolve) => setTimeout(resolve, 20))
}
console.log(`${cradl.dialogue.speaker}: ${cradl.dialogue.text}`)
