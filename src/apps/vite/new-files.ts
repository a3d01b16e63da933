import { isAbsolute, join, relative } from 'node:path'
import type { Connect, ResolvedConfig } from 'vite'
import { isFile, pathIn, sendPackFile } from '../../adapters/node/folder.js'
import { guarded } from '../../adapters/node/loopback.js'

/**
 * Vite serves a file of its public folder only once its watcher has seen it, and the game asks for one that the editor
 * has just brought in sooner than that. This goes after Vite's own middlewares, and answers with what they missed.
 */
export function serveNewFiles({ publicDir, base }: ResolvedConfig, folder: string): Connect.NextHandleFunction {
  const fileOf = (address: string): string | undefined => {
    try {
      const path = relative(folder, join(publicDir, pathIn(new URL(address, 'http://localhost'), base)))
      return !path.startsWith('..') && !isAbsolute(path) && isFile(join(folder, path)) ? path : undefined
    } catch {
      return undefined
    }
  }
  return (request, response, next) => {
    const path = publicDir ? fileOf(request.originalUrl ?? '') : undefined
    if (path === undefined) next()
    else void guarded(() => sendPackFile(request, response, folder, path), 'DENY')(request, response)
  }
}
