import type { Cradl } from '../cradl.js'
import { runtimeOf } from '../create.js'
import { formatColor } from '../sequence/color.js'
import type { CompiledSequence } from '../sequence/compile.js'
import { SCREEN } from '../sequence/names.js'
import type { Pose } from '../sequence/pose.js'
import { valuesOf } from '../sequence/snapshot.js'
import type { CameraPose, PropertyValue, Subtitle } from '../sequence/types.js'
import type { PlaybackEntry } from '../systems/playback/entry.js'
import { entryAt } from '../systems/runtime.js'

/** What a renderer would read on a tick, spelt as `cradl sample --stage` spells it. */
export interface TraceStage {
  readonly camera: CameraPose | null
  readonly subtitle: Subtitle | null
  /** By the name that an entity is bound under, or else the binding that it plays. */
  readonly values: Readonly<Record<string, Readonly<Record<string, PropertyValue>>>>
  readonly protected: boolean
}

/** Drops the dust that adding up ticks leaves. */
export function rounded(value: number): number {
  return Math.round(value * 1e9) / 1e9 + 0
}

export function stageOf(cradl: Cradl): TraceStage {
  const runtime = runtimeOf(cradl)
  const { screen, tables, driven } = runtime
  const staged = tables.Staged.rows.map((row) => entryAt(runtime, row))
  const spelt = new Map(staged.map((entry) => [entry, speltValuesOf(entry)]))
  const values = tables.Override.rows.flatMap(({ entity, values: merged }) => {
    const isColor = (property: string): boolean =>
      (driven[entity]?.layers ?? []).some(
        ({ entry, pose }) => typeof spelt.get(entry)?.[pose.binding]?.[property] === 'string',
      )
    const properties = merged.properties.map((property) => {
      const value = merged.get(property)
      return [property, typeof value === 'number' && isColor(property) ? formatColor(value) : value]
    })
    return properties.length > 0
      ? [[tables.Binding.get(entity)?.name ?? merged.binding, Object.fromEntries(properties)]]
      : []
  })
  const effects = Object.assign({}, ...[...spelt.values()].map((own) => own[SCREEN]))
  if ('letterbox' in effects) effects.letterbox = screen.letterbox
  if (Object.keys(effects).length > 0) values.push([SCREEN, effects])
  const stage = {
    camera: screen.camera,
    subtitle: screen.subtitle,
    values: Object.fromEntries(values),
    protected: screen.protected,
  }
  return JSON.parse(JSON.stringify(stage, (_key, value) => (typeof value === 'number' ? rounded(value) : value)))
}

/** A host's own kind of sequence does not say which of its numbers are colours. */
function speltValuesOf({ assets, pose }: PlaybackEntry): ReturnType<typeof valuesOf> {
  const sequence = assets.sequence as CompiledSequence
  return 'driven' in sequence ? valuesOf(sequence, pose as Pose) : {}
}
