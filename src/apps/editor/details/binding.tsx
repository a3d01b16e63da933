import { useComputed } from '@preact/signals'
import type { JSX } from 'preact'
import { type Json, objectsIn, textOr } from '../../../assets/json-edit/tree.js'
import {
  AXES,
  CAMERA_3D_PROPERTIES,
  CAMERA_PROPERTIES,
  PLAYER,
  PLAYER_PROXY,
  pathProperties,
  SCREEN,
  SCREEN_PROPERTIES,
  STANDARD_PROPERTIES,
} from '../../../sequence/names.js'
import { originOf, setProperty } from '../commands/keys.js'
import { selectBinding } from '../commands/selection.js'
import { is3dCamera } from '../sequence/camera.js'
import { renameBinding } from '../sequence/edits.js'
import { bindingsOf, CAST_LISTS, findIn, findTrack, sameTime, tidy, timeOf } from '../sequence/lists.js'
import { isAxis, minus } from '../sequence/places.js'
import { hasDepth } from '../sequence/route.js'
import { propertyAt, typeOfValue } from '../sequence/values.js'
import { game } from '../stage/game.js'
import { posed } from '../stage/posed.js'
import { edit } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { focusedBinding, playhead, rows, selection, sequence, sequenceDocument } from '../state/view.js'
import { Button, Section } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { EntryFields } from './entry.js'

/** A property at the playhead, and whether it has a key there. */
function stateOf(binding: string, property: string): [value: Json, keying: 'none' | 'track' | 'key'] {
  const data = sequence.value ?? {}
  const track = findTrack(data, binding, property)
  const place = track || !isAxis(property) ? undefined : posed.value.places.get(binding)
  const standing = place && isAxis(property) ? minus(place, originOf(data))[property] : undefined
  const value =
    standing === undefined
      ? propertyAt(data, binding, property, playhead.value)
      : tidy(standing, place?.z === undefined ? 1 : 2)
  return [
    value,
    !track ? 'none' : objectsIn(track.keys).some((key) => sameTime(timeOf(key), playhead.value)) ? 'key' : 'track',
  ]
}

function Property({ binding, property }: { binding: string; property: string }): JSX.Element {
  // As text, an unchanged state renders nothing while the playhead moves.
  const [value, keying] = JSON.parse(useComputed(() => JSON.stringify(stateOf(binding, property))).value)
  return (
    <Field
      label={property}
      type={typeOfValue(value)}
      value={value}
      onChange={(next) => setProperty(binding, property, next ?? value)}
    >
      <Button
        class={`keying ${keying}`}
        icon="key"
        label={`Key ${property}`}
        tip="Set a key at the playhead"
        onClick={() => setProperty(binding, property, value, true)}
      />
    </Field>
  )
}

function rename(from: string, to: string): void {
  if (to.trim() === '' || to === PLAYER || bindingsOf(sequence.value).includes(to)) {
    notify(`“${to}” cannot be used: a binding needs a name of its own.`, 'bad')
    return
  }
  const whole = selection.value.binding === from
  edit(`Rename ${from}`, (data) => renameBinding(data, from, to))
  if (whole && focusedBinding.value === from) selectBinding(to)
}

/** A binding's properties at the playhead. Typing a value sets a key, while auto-key is on. */
export function BindingSection({ binding }: { binding: string }): JSX.Element {
  // Each property follows a drag by itself.
  const data = sequenceDocument.value?.parsed.value ?? {}
  const role = useComputed(
    () => rows.value.find((row) => row.kind === 'binding' && row.binding === binding)?.role ?? 'level',
  ).value
  const hasZ = useComputed(() => posed.value.places.get(binding)?.z !== undefined).value
  if (binding === PLAYER) {
    return (
      <Section title={PLAYER} icon="ship">
        <p class="hint">
          The real pawn. A camera may follow it or look at it, and nothing may move it. Drag it to where your level
          starts the player.
        </p>
        <p class="hint">To fly the player’s ship, choose Add, then Player’s ship.</p>
      </Section>
    )
  }
  const path = findIn(data, 'paths', binding)
  const axes = hasZ ? AXES : []
  const standard =
    role === 'camera'
      ? CAMERA_PROPERTIES
      : role === 'screen'
        ? SCREEN_PROPERTIES
        : [...axes, ...STANDARD_PROPERTIES.keys()]
  const own = objectsIn(data.tracks).flatMap((track) => (track.binding === binding ? textOr(track.property) : []))
  const camera = findIn(data, 'cameras', binding)
  const is3d = camera && is3dCamera(data, camera)
  const driven = path ? pathProperties(path.orient === true, hasDepth(path)) : []
  const properties = [...new Set([...standard, ...(is3d ? CAMERA_3D_PROPERTIES : []), ...own])].filter(
    (property) => !driven.includes(property),
  )
  const declared = CAST_LISTS.flatMap((list) => {
    const entry = findIn(data, list, binding)
    return entry ? [[list, (data[list] as Json[]).indexOf(entry)]] : []
  })
  return (
    <Section title={binding} icon={role}>
      {binding !== PLAYER_PROXY && binding !== SCREEN && (
        <Field label="Name" type="string" value={binding} onChange={(name) => rename(binding, String(name))} />
      )}
      {declared.length > 0 && <EntryFields paths={declared.slice(0, 1)} />}
      <h3>At the playhead</h3>
      {properties.map((property) => (
        <Property key={property} binding={binding} property={property} />
      ))}
      {role === 'level' && !game && (
        <p class="hint">
          A marker stands in for the level’s entity of this name. Alt-drag moves the marker without a key.
        </p>
      )}
    </Section>
  )
}
