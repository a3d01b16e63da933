import { startEditor } from './start.js'
import { Viewport } from './viewport/viewport.js'

void startEditor({
  element: document.getElementById('editor') as HTMLElement,
  baseUrl: new URL('.', location.href),
  Viewport,
})
