import { formatColor } from './color.js'
import type { CompiledSequence } from './compile.js'
import type { Pose } from './pose.js'
import type { PropertyValue } from './types.js'

export type Values = Record<string, Record<string, PropertyValue>>

/** Every driven property as last sampled, by binding, with colours spelt as in a file. */
export function valuesOf({ driven, program }: CompiledSequence, pose: Pose): Values {
  // With no prototype, "__proto__" and "constructor" are ordinary names.
  const values: Values = Object.create(null)
  for (const { binding, properties, channels } of driven) {
    values[binding] ??= Object.create(null)
    for (const [index, channel] of channels.entries()) {
      const isColor = program.table.types[channel] === 'color'
      values[binding][properties[index]] = isColor ? formatColor(pose.values[channel]) : pose.get(channel)
    }
  }
  return values
}
