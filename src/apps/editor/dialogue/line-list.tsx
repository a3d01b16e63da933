import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useMemo } from 'preact/hooks'
import { BY_TEXT } from '../../../assets/strings/fingerprint.js'
import type { Status } from '../../../assets/strings/rows.js'
import { relativePath } from '../sequence/file-names.js'
import { filesOfKind } from '../state/catalog.js'
import { faultsUnder } from '../state/faults.js'
import { homeOf, valueIn } from '../state/languages.js'
import { attempt } from '../state/notices.js'
import { language, showText } from '../state/view.js'
import { Suggestions } from '../ui/ask.js'
import { Button, SearchBox, Section } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { pickFiles } from '../ui/pick-files.js'
import { exportLanguage, importLanguage, importNotes } from './exchange.js'
import { type Line, lines, setVoice, statusOf, translate } from './lines.js'

const LINES_AT_ONCE = 150
const VOICES = 'voice-files'
const filter = signal('')
const only = signal<Status | null>(null)
const limit = signal(LINES_AT_ONCE)

function LineRow({ line }: { line: Line }): JSX.Element {
  const [chosen, { id, kind }] = [language.id.value, line]
  const home = homeOf(chosen)
  const stored = (...path: string[]) => (id === undefined ? undefined : valueIn(home, [path[0], id, ...path.slice(1)]))
  const [voice, text] = [stored('voices'), stored('subtitles', 'text')]
  const status = chosen === null ? undefined : statusOf(line, home)
  const [fault] = home && id !== undefined ? faultsUnder(home.document.path, [...home.at, 'subtitles', id]) : []
  return (
    <div class="line">
      <p>
        {line.speaker && <b>{line.speaker} </b>}
        {line.text}
        <small>
          {status && status !== 'done' && <span class={`status ${status}`}>{status}</span>}
          {id?.startsWith(BY_TEXT) ? undefined : id}
        </small>
      </p>
      {chosen !== null && kind !== 'sound' && (
        <Field
          label={`Translation of ${line.text}`}
          type="lines"
          optional
          fallback={`In ${chosen}`}
          value={text}
          fault={fault?.cause}
          onChange={(typed) => translate(line, chosen, typed)}
        >
          {status === 'stale' && (
            <p class="stale-note">
              The line has changed since.
              <Button label="Still right" onClick={() => translate(line, chosen, text)} />
            </p>
          )}
        </Field>
      )}
      {(kind === 'line' || (kind === 'sound' && chosen !== null)) && (
        <Field
          label={`Voice of ${line.text}`}
          type={Array.isArray(voice) ? 'json' : 'string'}
          optional
          fallback="Voice file"
          list={VOICES}
          value={voice}
          onChange={(file) => setVoice(line, chosen, file)}
        />
      )}
    </div>
  )
}

async function download(id: string): Promise<void> {
  const file = await exportLanguage(id)
  if (!file) return
  const link = Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: file.name })
  link.click()
  URL.revokeObjectURL(link.href)
}

function chooseTranslations(id: string): void {
  pickFiles({ accept: '.csv,.po,.xlf,.xliff' }, ([file]) => attempt(importLanguage(id, file)))
}

function LanguageTools({ id }: { id: string }): JSX.Element {
  const home = homeOf(id)
  const statuses = lines.value.map((line) => statusOf(line, home))
  return (
    <div class="cluster">
      {(['new', 'stale'] as const).map((status) => (
        <Button
          key={status}
          label={`${statuses.filter((other) => other === status).length} ${status}`}
          tip={`Show only what is ${status}`}
          pressed={only.value === status}
          onClick={() => (only.value = only.value === status ? null : status)}
        />
      ))}
      <Button label="Export…" tip="Make a file for a translator" onClick={() => attempt(download(id))} />
      <Button label="Import…" tip="Take in a translator’s file" onClick={() => chooseTranslations(id)} />
    </div>
  )
}

function ImportNotes(): JSX.Element | null {
  const notes = importNotes.value
  if (notes.length === 0) return null
  const close = <Button label="Dismiss" onClick={() => (importNotes.value = [])} />
  return (
    <Section title="Rows to look at" icon="warning" tools={close}>
      {notes.map((note) => (
        <p key={note} class="fault">
          {note}
        </p>
      ))}
    </Section>
  )
}

/** The lines of sequences and stories, each with its translation and its voice in the chosen language. */
export function LineList(): JSX.Element {
  const wanted = filter.value.toLowerCase()
  const chosen = language.id.value
  const home = homeOf(chosen)
  // A line stays in the list once it is translated, so that the keyboard is not taken from its row.
  const passed = useMemo(() => new Set<number>(), [chosen, only.value])
  for (const line of lines.value) {
    if (chosen === null || only.value === null || statusOf(line, home) === only.value) passed.add(line.key)
  }
  const found = lines.value.filter(
    ({ key, file, id, speaker, text }) =>
      passed.has(key) && [file, id, speaker, text].join(' ').toLowerCase().includes(wanted),
  )
  const shown = found.slice(0, limit.value)
  return (
    <section class="browser" aria-label="Lines">
      <div class="toolbar">
        {chosen === null ? <p class="hint">Choose a language to translate into.</p> : <LanguageTools id={chosen} />}
        <SearchBox label="Find a line" state={filter} />
      </div>
      <div class="lines">
        <ImportNotes />
        {[...new Set(shown.map(({ file }) => file))].map((file) => (
          <Section
            key={file}
            title={file}
            tools={<Button icon="text" label={`Edit ${file}`} onClick={() => showText(file)} />}
          >
            {shown.map(
              (line) => line.file === file && <LineRow key={`${language.id.value} ${line.key}`} line={line} />,
            )}
          </Section>
        ))}
        {found.length > shown.length && (
          <Button label={`Show more of ${found.length}`} onClick={() => (limit.value += LINES_AT_ONCE)} />
        )}
        {lines.value.length === 0 && (
          <p class="empty">Subtitles and the lines of stories are listed here, to be translated and voiced.</p>
        )}
        <Suggestions
          id={VOICES}
          values={filesOfKind('sound').map((file) => relativePath(home?.document.path ?? '', file))}
        />
      </div>
    </section>
  )
}
