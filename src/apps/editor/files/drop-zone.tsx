import type { JSX } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import { importFiles } from '../commands/import.js'
import { attempt } from '../state/notices.js'
import { page } from '../state/view.js'
import { Icon } from '../ui/icon.js'

/** Takes files that are dropped anywhere on the editor. */
export function DropZone(): JSX.Element | null {
  const [over, setOver] = useState(false)
  useLayoutEffect(() => {
    const listening = new AbortController()
    const listen = (type: 'dragover' | 'dragleave' | 'drop'): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes('Files')) return
          // The browser would leave the page for the file, and the text editor would paste it.
          event.preventDefault()
          event.stopPropagation()
          setOver(type === 'dragover' || (type === 'dragleave' && event.relatedTarget !== null))
          if (type === 'drop') attempt(importFiles([...event.dataTransfer.files]))
        },
        { capture: true, signal: listening.signal },
      )
    for (const type of ['dragover', 'dragleave', 'drop'] as const) listen(type)
    return () => listening.abort()
  }, [])
  if (!over) return null
  return (
    <div class="drop-zone">
      <Icon name="import" />
      <h2>{page.value === 'sequence' ? 'Drop to add at the playhead' : 'Drop to copy into the pack'}</h2>
      <p>Pictures, sprite sheets with their pictures, sounds, videos, subtitle files and stories</p>
    </div>
  )
}
