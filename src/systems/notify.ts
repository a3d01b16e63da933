import type { Core, FeatureHooks } from './core.js'

type ArgumentsOf<Hook> = Hook extends (core: Core, ...args: infer Args) => void ? Args : never

/** Calls that hook of every feature in use. */
export function notify<Name extends keyof FeatureHooks>(
  core: Core,
  name: Name,
  ...args: ArgumentsOf<FeatureHooks[Name]>
): void {
  for (const { on } of core.installed.features) (on?.[name] as (...args: unknown[]) => void)?.(core, ...args)
}
