import type { JSX } from 'preact'
import { type Json, type JsonObject, objectIn, type Path, valueAt } from '../../../assets/json-edit/tree.js'
import { deleteEntry, nounOf, renameEntry } from '../commands/entries.js'
import { applyEdit } from '../state/editing.js'
import { faultsUnder } from '../state/faults.js'
import { attempt } from '../state/notices.js'
import { type PackSection, pack, packDocument } from '../state/pack.js'
import { Button } from '../ui/controls.js'
import { Field, type FieldSpec, isTyped } from '../ui/field.js'

/** The path's first two steps name an entry. Below it, objects come and go as their values do. */
function setInPack(owner: JsonObject, [step, ...rest]: Path, value: Json | undefined, depth = 0): void {
  if (rest.length === 0) owner[step] = value
  else {
    const child = objectIn(owner, String(step))
    setInPack(child, rest, value, depth + 1)
    if (depth >= 2 && Object.values(child).every((other) => other === undefined)) owner[step] = undefined
  }
}

export function PackField({ path, spec }: { path: Path; spec: FieldSpec }): JSX.Element {
  const label = `Set ${spec.label.toLowerCase()}`
  return (
    <Field
      {...spec}
      value={valueAt(pack.value, path)}
      fault={faultsUnder(packDocument.path, path)[0]?.cause}
      onChange={(value) =>
        applyEdit(label, (data) => setInPack(data, path, value), { document: packDocument, typed: isTyped(spec) })
      }
    />
  )
}

export function EntryTools({ section, id }: { section: PackSection; id: string }): JSX.Element {
  return (
    <>
      <Button icon="rename" label={`Rename the ${nounOf(section)}`} onClick={() => attempt(renameEntry(section, id))} />
      <Button icon="trash" label={`Delete the ${nounOf(section)}`} onClick={() => attempt(deleteEntry(section, id))} />
    </>
  )
}
