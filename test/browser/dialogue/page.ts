import { conversations, createCradl } from 'cradl'
import { createLoader } from 'cradl/content'
import { createDialogueBox, createDomInput, createEmotes, createOverlay, dialogueSkin, speechBubbles } from 'cradl/dom'
import { inkSource } from 'cradl/ink/source'

const element = document.getElementById('stage')
const content = {
  version: 1,
  levels: {},
  cutscenes: {
    talk: { story: 'main.ink' },
    radio: { story: 'main.ink', holds: [] },
    blended: { sequence: 'film.json', exit: { blend: 1 } },
    film: { sequence: 'film.json', exit: 'cut' },
    slow: { sequence: 'slow.json' },
  },
  speakers: {
    Juno: { portrait: 'pilots/juno-icon.svg' },
    Brom: { portrait: 'pilots/brom.json' },
    Mom: { bubble: true, color: '#ffb3c7' },
    Guard: { bubble: true, actor: 'Me' },
  },
  styles: { clue: { color: 'gold', bold: true } },
  emotes: { own: 'pilots/juno-icon.svg' },
  languages: { ja: { subtitles: { hi: { speaker: 'ジュノ', text: 'ようこそ。' } }, words: { backlog: '履歴' } } },
}

const TEXT = { ja: { dialogue: '会話' } }

/** An actor is its own place on the screen. */
const project = (actor) => (actor.hidden ? null : actor)

function spawn(x, y) {
  const figure = element.insertBefore(document.createElement('div'), element.firstChild)
  figure.style.cssText = `position: absolute; left: ${x - 14}px; top: ${y}px; width: 28px; height: 48px;
    border-radius: 14px 14px 4px 4px; background: linear-gradient(#f2c9a0 45%, #246 0)`
  return { x, y, height: 48 }
}

/** A game with no picture, whose time passes only by `step`. It returns once the story has loaded. */
async function start(source, { textSpeed = 0, cutscene = 'talk', live = false, ownKeys = false, film, skin } = {}) {
  const files = { 'main.ink': source, 'film.json': JSON.stringify({ version: 1, ...film }) }
  const readText = async (path) => files[path] ?? (await fetch(`/content/${path}`)).text()
  const loader = createLoader({ baseUrl: `${location.origin}/content/`, readText })
  const settings = { textSpeed, loadTimeoutSeconds: 1000 }
  const cradl = createCradl({ content, loader, settings }).use(conversations(inkSource))
  const input = createDomInput(cradl, { element, keyboard: ownKeys ? element : window })
  const emotes = createEmotes(cradl, element, project)
  const overlay = createOverlay(cradl, element)
  const face = live ? (await import('cradl/portrait')).createPortrait(cradl, { width: 96, height: 96 }) : undefined
  const box = createDialogueBox(cradl, element, {
    portrait: face,
    skin: skin && dialogueSkin(skin),
    bubbles: speechBubbles(project),
    text: (language) => TEXT[language],
  })
  const heard = []
  cradl.on('action', ({ action, context }) => context === 'gameplay' && heard.push(action))

  /** Gives the line on show, or null. */
  function step(ticks = 1, seconds = 0.1) {
    for (let tick = 0; tick < ticks; tick++) {
      input.poll()
      cradl.tick(seconds)
      emotes.sync()
      overlay.sync()
      box.sync()
    }
    return cradl.dialogue?.text ?? null
  }

  async function until(condition) {
    for (step(1, 0); !condition(); step(1, 0)) await new Promise((resolve) => setTimeout(resolve, 10))
  }

  Object.assign(window, { cradl, input, box, face, heard, step, until, spawn })
  const story = cradl.story('main.ink')
  await Promise.all([story.loaded, until(() => story.get('loaded') !== undefined)])
  if (cutscene) cradl.play(cutscene)
  step()
}

Object.assign(window, { start: (source, options) => start(`VAR loaded = true\n${source}`, options) })
