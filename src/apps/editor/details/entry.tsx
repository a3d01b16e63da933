import type { JSX } from 'preact'
import { useRef } from 'preact/hooks'
import { formatPlace } from '../../../assets/document.js'
import { type Json, type JsonObject, objectsAt, type Path, valueAt } from '../../../assets/json-edit/tree.js'
import { EASE_NAMES } from '../../../sequence/ease.js'
import { copyData } from '../json/share.js'
import { handlesIn, stretchTo } from '../sequence/curve.js'
import { moveInTime } from '../sequence/edits.js'
import { CAST_LISTS, kindOf, timeOf } from '../sequence/lists.js'
import { typeOfTrack } from '../sequence/values.js'
import { editSeen, type Seen } from '../state/editing.js'
import { faultAt, faultsUnder } from '../state/faults.js'
import { notifyGone } from '../state/notices.js'
import { moveOptions, selection, sequence, sequenceDocument, sequencePath } from '../state/view.js'
import { EaseHandles } from '../timeline/handles.js'
import { Section } from '../ui/controls.js'
import { Field, isTyped } from '../ui/field.js'
import { type EntrySpec, SPECS } from './specs.js'

/** No drag changes what is shown of a camera or a prop, so those fields need not be drawn on each move. */
function dataFor(paths: readonly Path[]): JsonObject | undefined {
  return CAST_LISTS.some((list) => list === paths[0][0]) ? sequenceDocument.value?.parsed.value : sequence.value
}

function setField(seen: Seen, key: string, spec: EntrySpec, value: Json | undefined): void {
  const change = (data: JsonObject, paths: readonly Path[]): void => {
    const entries = objectsAt(data, paths)
    if (key === 'time') {
      // Things at different times keep their spacing, and the earliest goes to the time given.
      const earliest = entries.reduce((first, entry) => Math.min(first, timeOf(entry)), Infinity)
      moveInTime(data, paths, Number(value) - earliest, moveOptions())
    } else {
      for (const entry of entries) {
        if (spec.access) spec.access.write(entry, value, data)
        else entry[key] = copyData(value)
      }
    }
  }
  if (!editSeen(`Set ${spec.label.toLowerCase()}`, seen, change, { typed: isTyped(spec) })) notifyGone(value)
}

/** One field of all the things at the paths. */
function SharedField({ paths, name, spec }: { paths: readonly Path[]; name: string; spec: EntrySpec }): JSX.Element {
  const values = objectsAt(dataFor(paths), paths).map((entry) => (spec.access ? spec.access.read(entry) : entry[name]))
  const seen = { data: sequenceDocument.value?.parsed.value, file: sequencePath.value, paths }
  const first = JSON.stringify(values[0])
  return (
    <Field
      {...spec}
      value={values[0]}
      mixed={values.some((value) => JSON.stringify(value) !== first)}
      fault={faultAt(formatPlace([...paths[0], name]))}
      onChange={(value) => setField(seen, name, spec, value)}
    />
  )
}

const EASE_FROM = { x: 24, y: 104 }
const EASE_TO = { x: 216, y: 24 }

function EaseField({ paths, fallback }: { paths: readonly Path[]; fallback: string }): JSX.Element {
  const ease = valueAt(sequence.value, [...paths[0], 'ease']) ?? fallback
  const custom = Array.isArray(ease) ? ease : [...(handlesIn(ease) ?? [0.3, 0, 0.3, 1])]
  const options = [...EASE_NAMES.map((name) => [name, name] as const), [custom, 'custom'] as const]
  return (
    <>
      <SharedField
        paths={paths}
        name="ease"
        spec={{
          label: 'Ease',
          type: 'choice',
          optional: true,
          fallback,
          options,
          tip: 'Shapes the stretch that starts here',
        }}
      />
      {Array.isArray(ease) && <SharedField paths={paths} name="ease" spec={{ label: 'Handles', type: 'json' }} />}
      <svg class="ease" width={240} height={128} aria-label="Ease curve">
        <rect x={EASE_FROM.x} y={EASE_TO.y} width={EASE_TO.x - EASE_FROM.x} height={EASE_FROM.y - EASE_TO.y} />
        <path class="curve" d={`M${EASE_FROM.x} ${EASE_FROM.y}${stretchTo(ease, EASE_FROM, EASE_TO)}`} />
        <EaseHandles ease={ease} paths={paths} from={EASE_FROM} to={EASE_TO} />
      </svg>
    </>
  )
}

/** The fields of things of one kind, with the faults that no field shows. */
export function EntryFields({ paths }: { paths: readonly Path[] }): JSX.Element {
  const kind = kindOf(paths[0])
  const owners = objectsAt(
    dataFor(paths),
    paths.map((path) => path.slice(0, 2)),
  )
  const types = new Set(kind === 'keys' ? [...new Set(owners)].map(typeOfTrack) : [])
  const fields = Object.entries(SPECS[kind].fields(owners[0] ?? {})).filter(
    ([name]) => name !== 'value' || types.size === 1,
  )
  const blends = kind === 'shots' && owners.some((shot) => shot.blend)
  const eases = kind === 'keys' && !types.has('boolean') && !types.has('string')
  const shown = [...fields.map(([name]) => name), ...(blends || eases ? ['ease'] : [])].map((name) =>
    formatPlace([...paths[0], name]),
  )
  const others = faultsUnder(sequencePath.value ?? '', paths[0]).filter(
    ({ place }) => !shown.some((field) => place.startsWith(field)),
  )
  return (
    <>
      {others.slice(0, 5).map(({ place, cause }) => (
        <p key={place + cause} class="fault">
          {place}: {cause}
        </p>
      ))}
      {fields.map(([name, spec]) => (
        <SharedField key={name} paths={paths} name={name} spec={spec} />
      ))}
      {(blends || eases) && <EaseField paths={paths} fallback={blends ? 'ease-in-out' : 'linear'} />}
    </>
  )
}

export function EntrySection({ paths }: { paths: readonly Path[] }): JSX.Element {
  // Fields start afresh for other things. A dragged key changes its place as it passes others, but is the same key.
  const identity = useRef('')
  const picked = selection.value.pickedAs ?? paths
  if (!sequenceDocument.value?.preview.peek()) identity.current = `${formatPlace(picked[0])} ${picked.length}`
  const kind = kindOf(paths[0])
  if (paths.some((path) => kindOf(path) !== kind)) {
    return (
      <Section title={`${paths.length} things`} icon="copy">
        <p class="hint">Drag them, nudge them with Alt+arrows, or copy, duplicate or delete them together.</p>
      </Section>
    )
  }
  const { title } = SPECS[kind]
  const icon =
    kind === 'keys'
      ? 'key'
      : kind === 'cameras'
        ? 'camera'
        : kind === 'props'
          ? 'prop'
          : kind === 'rotations'
            ? 'tracks'
            : kind
  return (
    <Section title={paths.length > 1 ? `${paths.length} ${title.toLowerCase()}s` : title} icon={icon}>
      <EntryFields key={identity.current} paths={paths} />
    </Section>
  )
}
