import '@fontsource/oxanium/latin-400.css'
import '@fontsource/oxanium/latin-600.css'
import { type LoadedPack, loadPack } from 'cradl/content'
import { autoDetectRenderer } from 'pixi.js'
import { render } from 'preact'
import { loadRigKinds } from '../stage/rig-kinds.js'
import { Sky } from '../stage/sky.js'
import { type Screen, Session } from './session.js'
import { choice, fetchPackInfo, keepChoiceInUrl, menuOpen, note, notes, validChoice } from './state.js'
import { Failure, Page } from './ui/page.js'

const root = document.getElementById('page') as HTMLElement
const element = document.getElementById('stage') as HTMLElement

async function start(): Promise<void> {
  const rigKinds = await loadRigKinds()
  const [info, renderer] = await Promise.all([
    fetchPackInfo(),
    autoDetectRenderer({ background: '#0b1026', autoDensity: true, resolution: Math.min(devicePixelRatio, 2) }),
    document.fonts.load('1em Oxanium'),
  ])
  document.title = `${info.name} · CRADL player`
  element.append(renderer.canvas)
  const screen: Screen = { element, renderer, sky: new Sky(), info, launch }
  // A new loader has nothing cached, so each launch shows the files as they are now.
  const readPack = (): Promise<LoadedPack> => loadPack(`pack/${encodeURIComponent(info.file)}`, { rigKinds })

  function open(pack: LoadedPack, via: 'menu' | 'direct'): Session {
    const opened = new Session(screen, pack, via)
    // For the author's console.
    Object.assign(window, { cradl: opened.stage.cradl, audio: opened.stage.audio })
    render(<Page session={opened} />, root)
    return opened
  }

  async function launch(): Promise<void> {
    try {
      await fetchPackInfo()
      const pack = await readPack()
      const inspecting = session.inspector.open
      session.dispose()
      notes.value = []
      menuOpen.value = false
      choice.value = validChoice(pack.content, choice.value)
      session = open(pack, 'menu')
      session.inspector.open = inspecting
    } catch (error) {
      menuOpen.value = false
      note('problem', (error as Error).message)
    }
  }

  const first = await readPack()
  keepChoiceInUrl(first.content)
  let session = open(first, 'direct')
  let last = performance.now()
  requestAnimationFrame(function frame(now: number): void {
    requestAnimationFrame(frame)
    const [width, height] = [Math.max(1, element.clientWidth), Math.max(1, element.clientHeight)]
    if (width !== renderer.screen.width || height !== renderer.screen.height) renderer.resize(width, height)
    session.frame(Math.max(0, now - last) / 1000)
    last = now
  })
}

start().catch((error: Error) => render(<Failure message={error.message} />, root))
