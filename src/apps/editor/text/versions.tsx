import type { JSX } from 'preact'
import type { Document } from '../documents/document.js'
import type { Cause } from '../documents/versions.js'
import { notify } from '../state/notices.js'
import { workspace } from '../state/pack.js'
import { Section } from '../ui/controls.js'

const TITLES: Readonly<Record<Cause, string>> = {
  undo: 'Before an undo',
  restore: 'Before a version came back',
  delete: 'Before it was deleted',
  save: 'A saved version',
  disk: 'Before it changed on disk',
  tab: 'Before another tab’s edit',
  conflict: 'Set aside in a conflict',
}

/** The first line that a version has and the text lacks, to tell it by. */
function sampleOf(version: string, lines: ReadonlySet<string>): string {
  return (
    version
      .split(/\r?\n/)
      .find((line) => !lines.has(line))
      ?.trim()
      .slice(0, 120) ?? 'Fewer lines'
  )
}

/** A file's earlier texts. Bringing one back is an edit like any other. */
export function VersionList({ document }: { document: Document }): JSX.Element {
  const [text, saved] = [document.text.value, (document.conflict.value ?? document.base.value).text]
  const lines = new Set(text?.split(/\r?\n/))
  const earlier = workspace.versions.list().filter(({ path }) => path === document.path)
  const versions = [
    ...(saved === null ? [] : [{ title: 'The file on disk', text: saved, when: '' }]),
    ...earlier.map(({ cause, text, time }) => ({
      title: TITLES[cause],
      text,
      when: new Date(time).toLocaleString(undefined, { dateStyle: 'short', timeStyle: 'short' }),
    })),
  ].filter((version, index) => version.text !== text && (index === 0 || version.text !== saved))
  const restore = (after: string): void => {
    workspace.versions.keep(document.path, document.text.value, 'restore')
    workspace.commit({ label: 'Restore a version', changes: [{ document, before: document.text.value, after }] })
    notify('That version is back. Undo returns to the text as it was.')
  }
  return (
    <Section title="Earlier versions" icon="undo">
      {versions.map((version) => (
        <button
          key={version.text}
          type="button"
          class="entry"
          title="Bring this version back"
          onClick={() => restore(version.text)}
        >
          <span>
            {version.title}
            <small>{version.when}</small>
            <small class="sample">{sampleOf(version.text, lines)}</small>
          </span>
        </button>
      ))}
      {versions.length === 0 && (
        <p class="hint">A text that a save, an undo or another program replaces is kept here.</p>
      )}
    </Section>
  )
}
