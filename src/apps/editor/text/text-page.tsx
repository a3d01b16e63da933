import type { JSX } from 'preact'
import { TEXT_FILE } from '../../../adapters/node/edit/protocol.js'
import { FileMarks } from '../shell/sidebar.js'
import { faults } from '../state/faults.js'
import { documentAt, files, unreadable, workspace } from '../state/pack.js'
import { showText, textPath } from '../state/view.js'
import { Section } from '../ui/controls.js'
import { TextEditor } from './text-editor.js'
import { VersionList } from './versions.js'

const MAX_FAULTS_SHOWN = 20

function Faults({ path }: { path: string }): JSX.Element | null {
  const found = faults.value.filter(({ file }) => file === path).slice(0, MAX_FAULTS_SHOWN)
  if (found.length === 0) return null
  return (
    <Section title="Faults in this file" icon="warning">
      {found.map(({ line, place, cause }) => (
        <button key={`${line} ${place} ${cause}`} type="button" class="fault" onClick={() => showText(path, line)}>
          {line !== undefined && `Line ${line}: `}
          {cause}
        </button>
      ))}
    </Section>
  )
}

/** Any JSON, ink or subtitle file of the pack as text. */
export function TextPage(): JSX.Element {
  const path = textPath.value
  const document = TEXT_FILE.test(path) ? documentAt(path) : undefined
  const present = files.value.filter((file) => TEXT_FILE.test(file))
  const remembered = [...workspace.versions.list(), ...workspace.dirty.value].map((version) => version.path)
  const entry = (file: string): JSX.Element => (
    <button
      key={file}
      type="button"
      class="entry"
      title={file}
      aria-pressed={file === path}
      onClick={() => showText(file)}
    >
      <span>{file}</span>
      <FileMarks path={file} />
    </button>
  )
  const gone = [...new Set(remembered)].filter((file) => !present.includes(file))
  return (
    <main class="page text">
      <nav class="sidebar" aria-label="Files">
        <Section title="Files">{present.map(entry)}</Section>
        {gone.length > 0 && <Section title="Deleted">{gone.map(entry)}</Section>}
      </nav>
      {document ? (
        <TextEditor key={path} document={document} />
      ) : (
        <p class="empty">
          {path}:{' '}
          {unreadable.value.get(path) ?? (TEXT_FILE.test(path) ? 'opening…' : 'not a file that the editor opens')}
        </p>
      )}
      <aside class="details" aria-label="Details">
        <Faults path={path} />
        {document && <VersionList document={document} />}
      </aside>
    </main>
  )
}
