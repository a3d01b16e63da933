import { conversations, createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createDialogueBox, createDomInput, createOverlay } from 'cradl/dom'
import { inkSource } from 'cradl/ink/source'
import { createPortrait } from 'cradl/portrait'

const element = document.getElementById('stage')
const content = {
  version: 1,
  levels: {},
  cutscenes: { talk: { story: 'main.ink' }, radio: { story: 'main.ink', holds: [] } },
  speakers: { Juno: { portrait: 'pilots/juno-icon.svg' }, Brom: { portrait: 'pilots/brom.json' } },
  languages: { ja: { subtitles: { hi: { speaker: 'ジュノ', text: 'ようこそ。' } } } },
}

const TEXT = { ja: { dialogue: '会話', backlog: '履歴' } }

/** A game with no picture, whose time passes only by `step`. It returns once the story has loaded. */
async function start(source, { textSpeed = 0, cutscene = 'talk', live = false, ownKeys = false } = {}) {
  const readText = async (path) => (path.endsWith('.ink') ? source : (await fetch(`/content/${path}`)).text())
  const loader = createLoader({ baseUrl: `${location.origin}/content/`, readText })
  const settings = { textSpeed, loadTimeoutSeconds: 1000 }
  const cradl = createCradl({ content, loader, settings }).use(conversations(inkSource))
  const input = createDomInput(cradl, { element, keyboard: ownKeys ? element : window })
  const overlay = createOverlay(cradl, element)
  const face = live ? createPortrait(cradl, { width: 96, height: 96 }) : undefined
  const box = createDialogueBox(cradl, element, { portrait: face, text: (language) => TEXT[language] })
  const heard = []
  cradl.on('action', ({ action, context }) => context === 'gameplay' && heard.push(action))

  /** Gives the line on show, or null. */
  function step(ticks = 1, seconds = 0.1) {
    for (let tick = 0; tick < ticks; tick++) {
      input.poll()
      cradl.tick(seconds)
      overlay.sync()
      box.sync()
    }
    return cradl.dialogue?.text ?? null
  }

  async function until(condition) {
    for (step(1, 0); !condition(); step(1, 0)) await new Promise((resolve) => setTimeout(resolve, 10))
  }

  Object.assign(window, { cradl, box, face, heard, step, until })
  const story = cradl.story('main.ink')
  await Promise.all([story.loaded, until(() => story.get('loaded') !== undefined)])
  if (cutscene) cradl.play(cutscene)
  step()
}

Object.assign(window, { start: (source, options) => start(`VAR loaded = true\n${source}`, options) })
