import type { JSX } from 'preact'
import { type Json, type JsonObject, objectAt, textOr } from '../../../assets/json-edit/tree.js'
import { setOrigin } from '../commands/keys.js'
import { spelled } from '../commands/place.js'
import { filesOfKind } from '../state/catalog.js'
import { applyEdit } from '../state/editing.js'
import { faultAt } from '../state/faults.js'
import { notify } from '../state/notices.js'
import { pack } from '../state/pack.js'
import {
  duration,
  entryPath,
  focusedBinding,
  level,
  selection,
  sequence,
  sequencePath,
  subject,
  subtitleFile,
  trial,
} from '../state/view.js'
import { Section } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { BindingSection } from './binding.js'
import { EntrySection } from './entry.js'
import { LevelSection, SceneSection } from './scene.js'
import { marks } from './specs.js'
import { Trial } from './trial.js'

function setInSequence(key: string, value: Json | undefined): void {
  const change = (data: JsonObject): void => {
    data[key] = value
  }
  applyEdit(`Set ${key}`, change, { typed: true })
}

function setDuration(seconds: Json | undefined): void {
  setInSequence('duration', seconds)
  if (duration.value > Number(seconds) && Number(seconds) > 0)
    notify(`What the sequence holds needs ${duration.value} s.`)
}

/** With nothing selected: the sequence as a whole, and how the pack plays it. */
function Overall(): JSX.Element {
  const [path, data] = [entryPath.value, sequence.value]
  const scene = path && objectAt(pack.value, path)
  return (
    <>
      {data && (
        <Section title="Sequence" icon="sequences">
          <Field
            label="Duration"
            type="number"
            unit="s"
            main
            value={data.duration}
            fault={faultAt('duration')}
            onChange={setDuration}
          />
          <Field
            label="Origin"
            type="string"
            optional
            tip="A binding. Positions are then offsets from wherever it stands when the sequence begins"
            suggestions={marks()}
            value={data.origin}
            fault={faultAt('origin')}
            onChange={(name) => setOrigin(textOr(name).trim() || undefined)}
          />
          {subtitleFile.value !== undefined && (
            <Field
              label="Subtitles"
              type="string"
              optional
              suggestions={filesOfKind('subtitles').map(spelled)}
              value={data.subtitles}
              fault={faultAt('subtitles')}
              onChange={(file) => setInSequence('subtitles', file)}
            />
          )}
        </Section>
      )}
      {scene && <SceneSection path={path} scene={scene} />}
      {subject.value.kind === 'intro' && level.id.value !== null && <LevelSection id={level.id.value} />}
      {data && (
        <p class="hint">
          Select something on the timeline or in the viewport to edit it. Double-click a lane to add to it, or drop a
          file here.
        </p>
      )}
    </>
  )
}

function Selected(): JSX.Element {
  const { paths, binding } = selection.value
  const focused = focusedBinding.value
  const declaration = paths.length === 1 && (paths[0][0] === 'cameras' || paths[0][0] === 'props')
  return (
    <>
      {paths.length === 0 && binding === undefined && <Overall />}
      {paths.length > 0 && binding === undefined && !declaration && <EntrySection paths={paths} />}
      {focused !== undefined && <BindingSection key={focused} binding={focused} />}
    </>
  )
}

export function Details(): JSX.Element {
  return (
    <aside class="details" aria-label="Details">
      {trial.value ? <Trial /> : <Selected key={sequencePath.value} />}
    </aside>
  )
}
