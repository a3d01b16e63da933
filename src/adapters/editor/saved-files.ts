import type { CradlCore } from '../../cradl.js'
import { repaintChangedImages } from '../host/repaint-images.js'
import { SAVED_ROUTE, type SavedFiles } from './protocol.js'

/** Has the running game read each file of the pack afresh when it is saved, until the returned function is called. */
export function followSavedFiles(cradl: CradlCore<unknown>): () => void {
  const stopRepainting = cradl.loader.media && repaintChangedImages(cradl.loader.media)
  const events = new EventSource(SAVED_ROUTE)
  events.onmessage = ({ data }) => {
    const { paths, content = { ...cradl.content } }: SavedFiles = JSON.parse(data)
    for (const path of paths) cradl.loader.invalidate?.(path)
    cradl.setContent(content)
  }
  events.onerror = () => {
    // A server that is only restarting leaves the stream trying again.
    if (events.readyState !== EventSource.CLOSED) return
    console.error(
      'cradl/editor has no server. Add the plugin of cradl/vite to vite.config, and open the game on localhost.',
    )
  }
  return () => {
    events.close()
    stopRepainting?.()
  }
}
