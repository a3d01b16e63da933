import type { Core, Feature } from './core.js'
import { call } from './perform.js'
import { readUnread } from './save/restore.js'
import { updating } from './scene/advance.js'
import { STAGES } from './stages.js'

/** Adds a feature to the core, and its verbs and views to the install, unless it is in use already. */
export function use(core: Core, install: { readonly components: object }, feature: Feature): void {
  const { ecs, installed } = core
  if (installed.features.some(({ name }) => name === feature.name)) return
  const { needs = [], components = [], runners = [], systems = {}, actions = {} } = feature
  for (const needed of needs) use(core, install, needed)
  installed.features.push(feature)
  for (const component of [...components, ...runners.map((runner) => runner.component)]) ecs.store(component)
  for (const { component, data } of ecs.stores)
    if (!component.aside) Object.assign(install.components, { [component.name]: data })
  for (const stage of STAGES) installed.systems[stage].push(...(systems[stage] ?? []))
  installed.runners.push(...runners)
  installed.systems.run.push(...runners.filter((runner) => runner.update).map(updating))
  Object.assign(installed.scenes, feature.scenes)
  Object.assign(installed.actions, actions, feature.controls)
  for (const name of Object.keys(actions))
    Object.assign(install, { [name]: (...args: unknown[]) => call(core, name, ...args) })
  readUnread(core)
  Object.defineProperties(install, Object.getOwnPropertyDescriptors(feature.install?.(core, install) ?? {}))
}
