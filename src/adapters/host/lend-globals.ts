/**
 * Defines those of the globals that are missing, until the returned function is called. Some libraries read a browser's
 * as they are imported, which would throw on a server that only renders the page around the game.
 */
export function lendGlobals(globals: Record<string, unknown>): () => void {
  const missing = Object.keys(globals).filter((name) => !(name in globalThis))
  for (const name of missing) Reflect.set(globalThis, name, globals[name])
  return () => {
    for (const name of missing) Reflect.deleteProperty(globalThis, name)
  }
}
