import { render } from 'preact'
import { startRenderer } from './stage/renderer.js'
import { startEditor } from './start.js'
import { Viewport } from './viewport/viewport.js'

const element = document.getElementById('editor') as HTMLElement

startRenderer().then(
  () => startEditor({ element, baseUrl: new URL('.', location.href), Viewport }),
  (error: Error) => render(<p class="empty">The editor could not start: {error.message}</p>, element),
)
