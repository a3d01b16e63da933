import type { AmbienceDefinition, SoundFiles } from '../../assets/pack.js'
import { asTag, checkChoice, checkNumber, checkPositive, checkText } from '../checks.js'

export function checkSound(files: SoundFiles): void {
  for (const file of Array.isArray(files) && files.length > 0 ? files : [files]) checkText('sound', file)
}

export function checkSource(source: AmbienceDefinition): void {
  const { id, category, sound, gain = 1, channel = 'sfx', at, whenSuppressed = 'stop' } = source
  checkText('ambience id', id)
  asTag('category', category)
  checkSound(sound)
  checkNumber('gain', gain, 0)
  checkChoice('channel', channel, ['music', 'sfx'])
  if (typeof whenSuppressed === 'object') checkNumber('duck', whenSuppressed.duck, 0, 1)
  else checkChoice('whenSuppressed', whenSuppressed, ['stop', 'pause'])
  if (!at) return
  checkNumber('x', at.x)
  checkNumber('y', at.y)
  checkPositive('radius', at.radius)
}
