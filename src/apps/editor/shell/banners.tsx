import type { JSX } from 'preact'
import { saveAside } from '../commands/save.js'
import { attempt, notice } from '../state/notices.js'
import { connected, workspace } from '../state/pack.js'
import { Button } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'

/** Whatever puts unsaved work at risk. Each stays up until it is settled. */
export function Banners(): JSX.Element {
  const unkept = workspace.unkept.value
  return (
    <div role="alert">
      {!connected.value && (
        <div class="banner">
          <Icon name="warning" />
          <p>The server has stopped. Your edits are kept in this browser: start it again to save them.</p>
        </div>
      )}
      {unkept.length > 0 && (
        <div class="banner">
          <Icon name="warning" />
          <p>This browser would not store the edits to {unkept.join(', ')}, so a reload would lose them. Save now.</p>
        </div>
      )}
      {workspace.dirty.value.map((document) => {
        const disk = document.conflict.value
        if (!disk) return null
        return (
          <div class="banner" key={document.path}>
            <Icon name="warning" />
            <p>
              {document.path} {disk.text === null ? 'was deleted from the disk' : 'changed on disk'} while you had
              unsaved edits, so it will not be saved over.
            </p>
            <Button
              label="Use the disk’s version"
              tip="Undo brings your edits back"
              onClick={() => workspace.takeDisk(document)}
            />
            <Button
              label="Keep mine"
              tip="The next save replaces the disk’s version, which is kept on the Text page"
              onClick={() => workspace.keepMine(document)}
            />
            {document.text.value !== null && (
              <Button label="Save mine as a copy" onClick={() => attempt(saveAside(document))} />
            )}
          </div>
        )
      })}
    </div>
  )
}

export function Notice(): JSX.Element {
  return <output class={notice.value ? `notice ${notice.value.tone}` : undefined}>{notice.value?.text}</output>
}
