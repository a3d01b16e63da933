import { DEFAULT_SETTINGS, type Settings } from '../components/settings.js'
import { checkChoice, checkNumber, checkPositive } from './checks.js'
import type { Runtime } from './runtime.js'

export function withSettings(base: Settings, changes: Partial<Settings>): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    checkChoice('setting', name, Object.keys(DEFAULT_SETTINGS))
    if (name === 'maxTickSeconds') checkPositive(name, value)
    checkNumber(name, value, 0)
  }
  return { ...base, ...Object.fromEntries(given) }
}

export function configure(runtime: Runtime, changes: Partial<Settings>): void {
  runtime.settings = withSettings(runtime.settings, changes)
}
