import { Binding, Override } from '../components/cast.js'
import { Playhead } from '../components/timeline.js'
import type { CradlCore } from '../cradl.js'
import { coreOf } from '../create.js'
import { formatColor } from '../sequence/color.js'
import type { CompiledSequence } from '../sequence/compile.js'
import { SCREEN } from '../sequence/names.js'
import type { Pose } from '../sequence/pose.js'
import { valuesOf } from '../sequence/snapshot.js'
import type { CameraPose, PropertyValue, Subtitle } from '../sequence/types.js'
import { Reel } from '../systems/stage/reel.js'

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

export function stageOf(cradl: CradlCore): TraceStage {
  const { screen, ecs } = coreOf(cradl)
  const spelt = new Map(ecs.query(Playhead).map(({ entity }) => [entity, speltValuesOf(ecs.get(entity, Reel))]))
  const values = ecs.query(Override).flatMap(({ entity, values: merged, layers }) => {
    const isColor = (property: string): boolean =>
      layers.some(({ scene, pose }) => typeof spelt.get(scene)?.[pose.binding]?.[property] === 'string')
    const properties = merged.properties.map((property) => {
      const value = merged.get(property)
      return [property, typeof value === 'number' && isColor(property) ? formatColor(value) : value]
    })
    return properties.length > 0
      ? [[ecs.get(entity, Binding)?.name ?? merged.binding, Object.fromEntries(properties)]]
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
function speltValuesOf(reel: Reel | undefined): ReturnType<typeof valuesOf> {
  const { sequence, pose } = reel?.staged ?? {}
  return sequence && 'driven' in sequence ? valuesOf(sequence as CompiledSequence, pose as Pose) : {}
}
