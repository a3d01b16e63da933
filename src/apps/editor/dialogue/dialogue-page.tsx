import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { type Json, type Path, textOr, valueAt } from '../../../assets/json-edit/tree.js'
import { resolvePath } from '../../../assets/paths.js'
import { addLanguage, addSpeaker } from '../commands/create.js'
import { EntryTools, PackField } from '../details/pack-field.js'
import { Thumbnail } from '../files/thumbnail.js'
import { fileName, relativePath } from '../sequence/file-names.js'
import { filesOfKind, openAllFiles, rigsFor } from '../state/catalog.js'
import { commitChanges } from '../state/editing.js'
import { faultsUnder } from '../state/faults.js'
import { changeLanguage, homeOf, type LanguageHome, setIn, valueIn } from '../state/languages.js'
import { attempt } from '../state/notices.js'
import { documentAt, pack, packEntries } from '../state/pack.js'
import { type Choice, language, speaker } from '../state/view.js'
import { Button, Entry, Section } from '../ui/controls.js'
import { Field, type FieldSpec } from '../ui/field.js'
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
        <Entry key={id} chosen={choice.id.value === id} onClick={() => choice.choose(id)}>
          <span>{id ?? 'As written'}</span>
        </Entry>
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

function LanguageField({ home, path, spec }: { home: LanguageHome; path: Path; spec: FieldSpec }): JSX.Element {
  const set = (value: Json | undefined): void =>
    commitChanges(`Set ${spec.label}`, [changeLanguage(home, (data) => setIn(data, path, value))])
  const [fault] = faultsUnder(home.document.path, [...home.at, ...path])
  return <Field {...spec} value={valueIn(home, path)} fault={fault?.cause} onChange={set} />
}

function LanguageSection({ id }: { id: string }): JSX.Element {
  const home = homeOf(id)
  const speakers = home ? packEntries('speakers').map((entry) => entry.id) : []
  const spelt = (file: string): string => relativePath(home?.document.path ?? '', file)
  const used = (home ? filesOfKind('sequence') : []).flatMap((file) => {
    const written = documentAt(file)?.data.value?.subtitles
    return typeof written === 'string' ? spelt(resolvePath(file, written)) : []
  })
  const field = (path: Path, spec: FieldSpec) =>
    home && <LanguageField key={path.join()} home={home} path={path} spec={spec} />
  const others = (file: string): string[] =>
    filesOfKind('subtitles')
      .map(spelt)
      .filter((other) => other !== file)
  return (
    <Section title={id} icon="language" tools={<EntryTools section="languages" id={id} />}>
      {speakers.length > 0 && <h3>Names</h3>}
      {speakers.map((name) =>
        field(['speakers', name], { label: name, type: 'string', optional: true, fallback: name }),
      )}
      {used.length > 0 && <h3>Subtitle files</h3>}
      {[...new Set(used)].map((file) => field(['files', file], oneOf(fileName(file), others(file), 'The same')))}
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
