import '@fontsource/oxanium/latin-400.css'
import '@fontsource/oxanium/latin-600.css'
import { loadPack } from 'cradl/content'
import { render } from 'preact'
import { startSession } from './session.js'
import { fetchPackInfo } from './state.js'
import { Failure, Page } from './ui/page.js'

const root = document.getElementById('page') as HTMLElement

async function start(): Promise<void> {
  const info = await fetchPackInfo()
  document.title = `${info.name} · CRADL player`
  const [pack] = await Promise.all([
    loadPack(`pack/${encodeURIComponent(info.file)}`),
    document.fonts.load('1em Oxanium'),
  ])
  const session = await startSession(document.getElementById('stage') as HTMLElement, pack, info)
  // For the author's console.
  Object.assign(window, { cradl: session.cradl, audio: session.audio })
  render(<Page session={session} />, root)
}

start().catch((error: Error) => render(<Failure message={error.message} />, root))
