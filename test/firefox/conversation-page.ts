import { conversations, createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createDialogueBox, createDomInput, createOverlay } from 'cradl/dom'
import { createAudio } from 'cradl/howler'
import { inkSource } from 'cradl/ink/source'

const STORY = `
Mara: The ferry is late. 渡し船が遅れている。
Mara: Will you wait?
* [Wait] Mara: Sit down, then.
* [Swim] Mara: It is cold. # cue: swam
- -> END
`

// A page with no renderer at all.
const stage = document.getElementById('stage')
const cradl = createCradl({
  content: { version: 1, levels: {}, cutscenes: { dock: { story: 'main.ink' } }, speakers: { Mara: {} } },
  loader: createLoader({ readText: () => STORY }),
  settings: { loadTimeoutSeconds: 1e6 },
}).use(conversations(inkSource))
const input = createDomInput(cradl, { element: stage })
const adapters = [createAudio(cradl), createOverlay(cradl, stage), createDialogueBox(cradl, stage)]
const log = []
cradl.on('cue', ({ name }) => log.push(name))
cradl.on('problem', ({ message }) => log.push(message))
cradl.play('dock').ended.then(({ outcome }) => log.push(outcome))

setInterval(() => {
  input.poll()
  cradl.tick(0.05)
  for (const adapter of adapters) adapter.sync()
}, 20)
Object.assign(window, { cradl, log })
