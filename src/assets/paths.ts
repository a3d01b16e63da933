/** Resolves a path against the file that names it, POSIX style. A path that climbs above the start keeps its `..`. */
export function resolvePath(fromFile: string, relative: string): string {
  const names: string[] = []
  for (const name of [...fromFile.split('/').slice(0, -1), ...relative.split('/')]) {
    if (name === '' || name === '.') continue
    if (name === '..' && names.length > 0 && names.at(-1) !== '..') names.pop()
    else names.push(name)
  }
  return `${fromFile.startsWith('/') ? '/' : ''}${names.join('/')}`
}

/** Spells a file path for a URL, so that a `#`, `?` or `%` in a name stays part of the name. */
export function encodePath(path: string): string {
  return path.split('/').map(encodeURIComponent).join('/')
}
