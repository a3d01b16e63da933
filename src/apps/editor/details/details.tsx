import type { JSX } from 'preact'
import { objectAt, type Path } from '../json/tree.js'
import { edit, editPack } from '../state/editing.js'
import { faultAt, faultsUnder } from '../state/faults.js'
import { pack, packDocument } from '../state/pack.js'
import { entryPath, focusedBinding, level, selection, sequence, sequencePath, subject, trial } from '../state/view.js'
import { Section } from '../ui/controls.js'
import { Field, type FieldSpec } from '../ui/field.js'
import { BindingSection } from './binding.js'
import { EntrySection } from './entry.js'
import { choice } from './specs.js'
import { Trial } from './trial.js'

function PackField({ path, name, spec }: { path: Path; name: string; spec: FieldSpec }): JSX.Element {
  return (
    <Field
      {...spec}
      value={objectAt(pack.value, path)?.[name]}
      fault={faultsUnder(packDocument.path, [...path, name])[0]?.cause}
      onChange={(value) =>
        editPack(`Set ${spec.label.toLowerCase()}`, (data) => {
          const entry = objectAt(data, path)
          if (entry) entry[name] = value
        })
      }
    />
  )
}

/** With nothing selected: the sequence as a whole, and how the pack plays it. */
function Overall(): JSX.Element {
  const path = entryPath.value
  const isIntro = subject.value.kind === 'intro'
  return (
    <>
      {sequence.value && (
        <Section title="Sequence" icon="sequences">
          <Field
            label="Duration"
            type="number"
            unit="s"
            main
            value={sequence.value.duration}
            fault={faultAt('duration')}
            onChange={(value) =>
              edit('Set duration', (data) => {
                data.duration = value
              })
            }
          />
        </Section>
      )}
      {path && objectAt(pack.value, path) && (
        <Section title={isIntro ? 'Intro' : 'Cutscene'} icon="shots">
          <PackField path={path} name="sequence" spec={{ label: 'File', type: 'string' }} />
          {isIntro && (
            <PackField
              path={path}
              name="cadence"
              spec={choice('Plays', { oncePerLaunch: 'Once per launch', everyEntry: 'On every entry' })}
            />
          )}
          <PackField path={path} name="skippable" spec={{ label: 'Skippable', type: 'boolean', fallback: true }} />
        </Section>
      )}
      {isIntro && level.id.value !== null && (
        <Section title="Level" icon="level">
          <PackField
            path={['levels', level.id.value]}
            name="name"
            spec={{ label: 'Name', type: 'string', optional: true, fallback: level.id.value }}
          />
        </Section>
      )}
      {sequence.value && (
        <p class="hint">
          Select something on the timeline or in the viewport to edit it. Double-click a lane to add to it.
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
