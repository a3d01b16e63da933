import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { type Json, textOr, valueAt } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { addLanguage, addSpeaker } from '../commands/create.js'
import { EntryTools, PackField } from '../details/pack-field.js'
import { Thumbnail } from '../files/thumbnail.js'
import { fileName } from '../sequence/file-names.js'
import { filesOfKind, openAllFiles, rigsFor } from '../state/catalog.js'
import { attempt } from '../state/notices.js'
import { documentAt, pack, packEntries } from '../state/pack.js'
import { type Choice, language, speaker } from '../state/view.js'
import { Button, Section } from '../ui/controls.js'
import type { FieldSpec } from '../ui/field.js'
import { LineList } from './line-list.js'

/** A choice among files or ids, or of none. */
function oneOf(label: string, values: readonly string[], none = 'None'): FieldSpec {
  const options = values.map((value): [Json, string] => [value, value])
  return { label, type: 'choice', optional: true, fallback: null, options: [[null, none], ...options] }
}

function Entries({ ids, choice }: { ids: readonly (string | null)[]; choice: Choice }): JSX.Element {
  return (
    <>
      {ids.map((id) => (
        <button
          key={id}
          type="button"
          class="entry"
          aria-pressed={choice.id.value === id}
          onClick={() => choice.choose(id)}
        >
          <span>{id ?? 'As written'}</span>
        </button>
      ))}
    </>
  )
}

function SpeakerSection({ id }: { id: string }): JSX.Element {
  const portrait = textOr(valueAt(pack.value, ['speakers', id, 'portrait']))
  const pilots = packEntries('pilots').map((entry) => entry.id)
  return (
    <Section title={id} icon="speaker" tools={<EntryTools section="speakers" id={id} />}>
      {portrait && <Thumbnail path={resolvePath('', portrait)} />}
      <PackField path={['speakers', id, 'portrait']} spec={oneOf('Portrait', rigsFor('pilot'))} />
      {pilots.length > 0 && <PackField path={['speakers', id, 'pilot']} spec={oneOf('Is the pilot', pilots)} />}
    </Section>
  )
}

function LanguageSection({ id }: { id: string }): JSX.Element {
  const speakers = packEntries('speakers').map((entry) => entry.id)
  const used = filesOfKind('sequence').flatMap((file) => {
    const written = documentAt(file)?.data.value?.subtitles
    return typeof written === 'string' ? resolvePath(file, written) : []
  })
  return (
    <Section title={id} icon="language" tools={<EntryTools section="languages" id={id} />}>
      {speakers.length > 0 && <h3>Names</h3>}
      {speakers.map((name) => (
        <PackField
          key={name}
          path={['languages', id, 'speakers', name]}
          spec={{ label: name, type: 'string', optional: true, fallback: name }}
        />
      ))}
      {used.length > 0 && <h3>Subtitle files</h3>}
      {[...new Set(used)].map((file) => (
        <PackField
          key={file}
          path={['languages', id, 'files', file]}
          spec={oneOf(
            fileName(file),
            filesOfKind('subtitles').filter((other) => other !== file),
            'The same',
          )}
        />
      ))}
    </Section>
  )
}

/** Who speaks, and every line in every language. */
export function DialoguePage(): JSX.Element {
  useLayoutEffect(() => attempt(openAllFiles()), [])
  const idsOf = (section: 'speakers' | 'languages'): string[] => packEntries(section).map(({ id }) => id)
  return (
    <main class="page dialogue">
      <nav class="sidebar" aria-label="Speakers and languages">
        <Section
          title="Speakers"
          tools={<Button icon="plus" label="Add a speaker" onClick={() => attempt(addSpeaker())} />}
        >
          <Entries ids={idsOf('speakers')} choice={speaker} />
        </Section>
        <Section
          title="Languages"
          tools={<Button icon="plus" label="Add a language" onClick={() => attempt(addLanguage())} />}
        >
          <Entries ids={[null, ...idsOf('languages')]} choice={language} />
        </Section>
      </nav>
      <LineList />
      <aside class="details" aria-label="Details">
        {speaker.id.value !== null && <SpeakerSection key={speaker.id.value} id={speaker.id.value} />}
        {language.id.value !== null && <LanguageSection key={language.id.value} id={language.id.value} />}
      </aside>
    </main>
  )
}
