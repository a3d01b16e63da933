import type { JSX } from 'preact'
import { save } from '../commands/save.js'
import { DialoguePage } from '../dialogue/dialogue-page.js'
import { DropZone } from '../files/drop-zone.js'
import { FilesPage } from '../files/files-page.js'
import { MapPage } from '../map/map-page.js'
import { RigPage } from '../rigs/rig-page.js'
import { ScriptPage } from '../script/script-page.js'
import { historyScope, travel } from '../state/editing.js'
import { attempt } from '../state/notices.js'
import { packInfo, workspace } from '../state/pack.js'
import { page } from '../state/view.js'
import { TextPage } from '../text/text-page.js'
import { AskDialog } from '../ui/ask.js'
import { Button, Tabs, Toggle } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'
import { Banners, Notice } from './banners.js'
import { FaultList, FaultsButton } from './faults.js'
import { SequencePage } from './sequence-page.js'
import { Help, helpOpen } from './shortcuts.js'

const PAGES = {
  sequence: SequencePage,
  script: ScriptPage,
  map: MapPage,
  dialogue: DialoguePage,
  rigs: RigPage,
  files: FilesPage,
  text: TextPage,
}

function Header(): JSX.Element {
  const [undo, redo] = [workspace.history.next('undo', historyScope()), workspace.history.next('redo', historyScope())]
  const unsaved = workspace.dirty.value.map(({ path }) => path)
  return (
    <header class="toolbar masthead">
      <div class="cluster">
        <h1>
          <Icon name="ship" />
          CRADL
        </h1>
        <span class="pack-name">
          {packInfo.folder}/{packInfo.file}
        </span>
      </div>
      <Tabs
        label="Page"
        state={page}
        tabs={{
          sequence: 'Sequences',
          script: 'Script',
          map: 'Map',
          dialogue: 'Dialogue',
          rigs: 'Rigs',
          files: 'Files',
          text: 'Text',
        }}
      />
      <div class="cluster">
        <Button
          icon="undo"
          label="Undo"
          tip={`Undo ${undo?.label ?? ''} (Ctrl+Z)`}
          disabled={!undo}
          onClick={() => travel('undo')}
        />
        <Button
          icon="redo"
          label="Redo"
          tip={`Redo ${redo?.label ?? ''} (Ctrl+Shift+Z)`}
          disabled={!redo}
          onClick={() => travel('redo')}
        />
        <Toggle icon="help" label="Shortcuts" tip="Shortcuts (?)" state={helpOpen} />
        <FaultsButton />
        <Button
          class="primary save"
          label={unsaved.length > 0 ? 'Save' : 'Saved'}
          tip={`Save ${unsaved.join(', ')} (Ctrl+S)`}
          disabled={unsaved.length === 0}
          onClick={() => attempt(save())}
        />
      </div>
    </header>
  )
}

export function App(): JSX.Element {
  const Page = PAGES[page.value]
  return (
    <>
      <Header />
      <Banners />
      <Page />
      <FaultList />
      <DropZone />
      <AskDialog />
      <Help />
      <Notice />
    </>
  )
}
