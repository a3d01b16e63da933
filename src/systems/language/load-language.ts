import type { Load, Loader } from '../../assets/loader-port.js'
import type { LanguageDefinition } from '../../assets/pack.js'
import { localeOf } from '../../assets/strings/format.js'
import type { Language } from '../../assets/strings/language.js'
import { idIn, lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { failureOf, startLoad, timeoutOf } from '../loads.js'
import { notify } from '../notify.js'
import { reportProblem } from '../report.js'
import { advanceTimer, reached } from '../timers.js'
import { LanguageLoad, languageOf, Spoken } from './language.js'

export function setLanguage(core: Core, name: string | null): void {
  const id = name === null ? null : idIn('language', name, core.content.languages)
  const isNew = core.player.language !== id
  core.player.language = id
  if (isNew) loadLanguage(core)
  else retryLanguage(core)
}

export function loadLanguage(core: Core): void {
  const { ecs, player, content, loader } = core
  const [id, entry] = [player.language, lookUp(content.languages, player.language)]
  ecs.remove(player.entity, LanguageLoad)
  if (id === null || entry === undefined) return void speak(core, undefined)
  const path = typeof entry === 'string' ? entry : id
  const load = startLoad(core, path, () => askFor(loader, id, entry))
  ecs.add(LanguageLoad, { entity: player.entity, id, path, load, received: 0, waited: 0, overdue: false })
  if (load.status !== 'pending') takeLanguage(core)
}

/** Asks again for a language that failed to load. */
export function retryLanguage(core: Core): void {
  if (!languageOf(core) && !core.ecs.has(core.player.entity, LanguageLoad)) loadLanguage(core)
}

/** A host's own loader need not know of languages. One that is in the pack then serves as it is written. */
function askFor(loader: Loader, id: string, entry: string | LanguageDefinition): Load<Language> {
  if (loader.language) return loader.language(id, entry)
  if (typeof entry === 'string') throw new Error('it has no method `language`, which a language in a file needs')
  return { status: 'done', value: entry, error: undefined, release() {} }
}

export function takeLanguage(core: Core): void {
  const { ecs, player, session, settings } = core
  const wanted = ecs.get(player.entity, LanguageLoad)
  if (!wanted) return
  const { entity, id, path, load } = wanted
  const { status, value, received = 0 } = load
  wanted.waited = received > wanted.received ? 0 : advanceTimer(wanted.waited, session.delta)
  wanted.received = received
  if (status === 'pending' && (wanted.overdue || !reached(wanted.waited, settings.loadTimeoutSeconds))) return
  if (status !== 'done') {
    const cause = status === 'failed' ? failureOf(path, load) : timeoutOf(core, path)
    reportProblem(core, `Lines show as they are written, without the language "${id}": ${cause}`)
  }
  wanted.overdue = true
  if (status !== 'pending') ecs.remove(entity, LanguageLoad)
  speak(core, value && { entity, language: value, locale: localeOf(id, value.locale) })
}

function speak(core: Core, spoken: Spoken | undefined): void {
  if (spoken?.language === languageOf(core)) return
  if (spoken) core.ecs.add(Spoken, spoken)
  else core.ecs.remove(core.player.entity, Spoken)
  notify(core, 'language')
}
