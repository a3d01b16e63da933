import type { ContentPack } from '../assets/pack.js'
import { DEFAULT_SETTINGS, type Settings } from '../components/settings.js'
import { checkChoice, checkFlag, checkNumber, checkPositive, refuse } from './checks.js'
import type { Core } from './core.js'
import { notify } from './notify.js'

export function withSettings(base: Settings, changes: Partial<Settings>): Settings {
  const given = Object.entries(changes).filter(([, value]) => value !== undefined)
  for (const [name, value] of given) {
    checkChoice('setting', name, Object.keys(DEFAULT_SETTINGS))
    if (typeof DEFAULT_SETTINGS[name as keyof Settings] === 'boolean') checkFlag(name, value as boolean)
    else if (name === 'maxTickSeconds' || name === 'walkSpeed') checkPositive(name, value as number)
    else checkNumber(name, value as number, 0)
  }
  return { ...base, ...Object.fromEntries(given) }
}

export function configure(core: Core, changes: Partial<Settings>): void {
  core.settings = withSettings(core.settings, changes)
}

export function setContent(core: Core, content: ContentPack): void {
  if (!content?.levels) refuse('content', content, 'must be a pack with `levels`')
  core.content = content
  notify(core, 'content')
}
