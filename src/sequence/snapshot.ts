import { formatColor } from './color.js'
import type { CompiledSequence } from './compile.js'
import type { Pose } from './pose.js'
import type { PropertyValue } from './types.js'

export type Values = Record<string, Record<string, PropertyValue>>

/** Every driven property as last sampled, by binding, with colours spelt as in a file. */
export function valuesOf({ driven, program }: CompiledSequence, pose: Pose): Values {
  // With no prototype, "__proto__" and "constructor" are ordinary names.
  const values: Values = Object.create(null)
  for (const [binding, channels] of driven) {
    values[binding] ??= Object.create(null)
    for (const [property, channel] of channels) {
      const isColor = program.table.types[channel] === 'color'
      values[binding][property] = isColor ? formatColor(pose.values[channel]) : pose.get(channel)
    }
  }
  return values
}
