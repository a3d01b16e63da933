import type { RigKind } from 'cradl/content'

export type RigKinds = Readonly<Record<string, RigKind>>

/** The host's own kinds of rig, which the server bundles when it is started with `--rig-kinds`. */
export async function loadRigKinds(): Promise<RigKinds> {
  const url = new URL('rig-kinds.js', location.href).href
  if ((await fetch(url, { method: 'HEAD' })).status !== 200) return {}
  const { default: run } = await import(/* @vite-ignore */ url)
  // The module is given this page's Pixi, since a container of another copy could not be drawn.
  const exported = run(await import('./whole-pixi.js'))
  const kinds = exported?.rigKinds ?? exported?.default
  if (typeof kinds !== 'object' || !kinds) throw new Error('The module of --rig-kinds must export `rigKinds`.')
  // So that the server's check of the pack does not take these files for broken rigs.
  const endings = new URLSearchParams(Object.keys(kinds).map((ending) => ['ending', ending]))
  await fetch(`rig-kinds?${endings}`, { method: 'PUT' })
  return kinds
}
