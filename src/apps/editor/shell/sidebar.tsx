import { computed } from '@preact/signals'
import type { JSX } from 'preact'
import { objectAt, objectsIn, textOr } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { addCutscene, addLevel } from '../commands/create.js'
import { fileName } from '../sequence/file-names.js'
import { faults } from '../state/faults.js'
import { attempt } from '../state/notices.js'
import { documentAt, packEntries, workspace } from '../state/pack.js'
import { level, open, type Subject, subject } from '../state/view.js'
import { Button, Section } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'

interface SequenceEntry {
  readonly name: string
  readonly subject: Subject
  readonly level?: string
  /** Empty for a level with no intro. */
  readonly path: string
}

/** Every level and cutscene of the pack, and every sequence nested in theirs. */
export const sequenceEntries = computed((): SequenceEntry[] => {
  const entries: SequenceEntry[] = [
    ...packEntries('levels').map(({ id, name, data }) => ({
      name,
      subject: { kind: 'intro' } as const,
      level: id,
      path: resolvePath('', textOr(objectAt(data, ['intro'])?.sequence)),
    })),
    ...packEntries('cutscenes').map(({ id, data }) => ({
      name: id,
      subject: { kind: 'cutscene', id } as const,
      path: resolvePath('', textOr(data.sequence ?? data.story)),
    })),
  ]
  for (const entry of entries) {
    for (const nested of objectsIn(entry.path ? documentAt(entry.path)?.parsed.value?.sequences : undefined)) {
      const path = resolvePath(entry.path, textOr(nested.sequence))
      if (!entries.some((other) => other.path === path))
        entries.push({ name: fileName(path), subject: { kind: 'file', id: path }, path })
    }
  }
  return entries
})

export function FileMarks({ path }: { path: string }): JSX.Element {
  return (
    <>
      {faults.value.some(({ file }) => file === path) && <Icon name="warning" />}
      {workspace.dirty.value.some((document) => document.path === path) && <b class="unsaved" title="Not saved" />}
    </>
  )
}

function Entries({ kind }: { kind: Subject['kind'] }): JSX.Element {
  const isOpen = (entry: SequenceEntry): boolean =>
    JSON.stringify(entry.subject) === JSON.stringify(subject.value) &&
    (entry.level ?? level.id.value) === level.id.value
  return (
    <>
      {sequenceEntries.value
        .filter((entry) => entry.subject.kind === kind)
        .map((entry) => (
          <button
            key={entry.level ?? entry.name + entry.path}
            type="button"
            class="entry"
            aria-pressed={isOpen(entry)}
            onClick={() => open(entry.subject, entry.level)}
          >
            <span>
              {entry.name}
              <small>{entry.path || 'No intro'}</small>
            </span>
            <FileMarks path={entry.path} />
          </button>
        ))}
    </>
  )
}

export function Sidebar(): JSX.Element {
  return (
    <nav class="sidebar" aria-label="Pack">
      <Section title="Levels" tools={<Button icon="plus" label="Add a level" onClick={() => attempt(addLevel())} />}>
        <Entries kind="intro" />
      </Section>
      <Section
        title="Cutscenes"
        tools={<Button icon="plus" label="Add a cutscene" onClick={() => attempt(addCutscene())} />}
      >
        <Entries kind="cutscene" />
      </Section>
      {sequenceEntries.value.some((entry) => entry.subject.kind === 'file') && (
        <Section title="Nested">
          <Entries kind="file" />
        </Section>
      )}
    </nav>
  )
}
