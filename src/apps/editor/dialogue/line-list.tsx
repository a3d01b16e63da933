import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { sourcePrint } from '../../../assets/strings/translation-checks.js'
import { relativePath } from '../sequence/file-names.js'
import { filesOfKind } from '../state/catalog.js'
import { homeOf, valueIn } from '../state/languages.js'
import { language, showText } from '../state/view.js'
import { Suggestions } from '../ui/ask.js'
import { Button, SearchBox, Section } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { type Line, lines, setVoice, translate } from './lines.js'

const LINES_AT_ONCE = 150
const VOICES = 'voice-files'
const filter = signal('')
const limit = signal(LINES_AT_ONCE)

function LineRow({ line }: { line: Line }): JSX.Element {
  const [chosen, { id, kind }] = [language.id.value, line]
  const home = homeOf(chosen)
  const stored = (...path: string[]) => (id === undefined ? undefined : valueIn(home, [path[0], id, ...path.slice(1)]))
  const [voice, from] = [stored('voices'), stored('subtitles', 'from')]
  const isStale = from !== undefined && from !== sourcePrint(line.source)
  return (
    <div class="line">
      <p>
        {line.speaker && <b>{line.speaker} </b>}
        {line.text}
        <small>{id}</small>
      </p>
      {chosen !== null && kind !== 'sound' && (
        <Field
          label={`Translation of ${line.text}`}
          type="lines"
          optional
          fallback={`In ${chosen}`}
          value={stored('subtitles', 'text')}
          fault={isStale ? 'The line has changed since this was written.' : undefined}
          onChange={(text) => translate(line, chosen, text)}
        />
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

/** The lines of sequences and stories, each with its translation and its voice in the chosen language. */
export function LineList(): JSX.Element {
  const wanted = filter.value.toLowerCase()
  const found = lines.value.filter(({ file, id, speaker, text }) =>
    [file, id, speaker, text].join(' ').toLowerCase().includes(wanted),
  )
  const home = homeOf(language.id.value)
  const shown = found.slice(0, limit.value)
  return (
    <section class="browser" aria-label="Lines">
      <div class="toolbar">
        <p class="hint">Lines that vary, or join others, cannot be translated.</p>
        <SearchBox label="Find a line" state={filter} />
      </div>
      <div class="lines">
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
