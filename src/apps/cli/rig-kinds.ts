import { dirname, resolve } from 'node:path'
import { isFile } from '../../adapters/node/folder.js'
import type { Handler } from '../../adapters/node/loopback.js'
import { CommandError } from '../../adapters/node/usage.js'

const CODE_ROUTE = '/rig-kinds.js'
/** The module runs only in a browser, so the page says which endings it turned out to have. */
const ENDINGS_ROUTE = '/rig-kinds'

/** Makes the module, with all that it imports but Pixi, into a function that takes the page's Pixi and gives its exports. */
async function bundle(file: string): Promise<string> {
  if (!isFile(file)) throw new CommandError(`--rig-kinds: ${file} does not exist`)
  const vite = await import('vite').catch(() => {
    throw new CommandError('--rig-kinds bundles the module with Vite. Install it: npm install --save-dev vite')
  })
  const entry = resolve(file)
  const built = await vite
    .build({
      configFile: false,
      root: dirname(entry),
      publicDir: false,
      logLevel: 'silent',
      define: { 'process.env.NODE_ENV': '"development"' },
      build: {
        write: false,
        minify: false,
        lib: { entry, name: 'exported', formats: ['iife'] },
        rollupOptions: { external: ['pixi.js'], output: { globals: { 'pixi.js': 'cradlPixi' }, exports: 'named' } },
      },
    })
    .catch((error: Error) => {
      throw new CommandError(`--rig-kinds: ${file} cannot be bundled: ${error.message}`)
    })
  const [{ output }] = built as { output: { code?: string }[] }[]
  return `export default function (cradlPixi) {\n${output[0].code}\nreturn exported\n}\n`
}

/**
 * Adds the host's module of `rigKinds`, if `--rig-kinds` named one, to what a tool's server gives its page. The list
 * that `createHandler` gets is filled with the kinds' endings as the page starts.
 */
export async function withRigKinds(
  file: string | undefined,
  createHandler: (endings: readonly string[]) => Handler,
): Promise<Handler> {
  const endings: string[] = []
  const handler = createHandler(endings)
  const code = file === undefined ? undefined : await bundle(file)
  return (request, response, url) => {
    if (url.pathname === CODE_ROUTE) {
      const headers = { 'Content-Type': 'text/javascript', 'Cache-Control': 'no-store' }
      return void response.writeHead(code === undefined ? 204 : 200, headers).end(code)
    }
    if (url.pathname !== ENDINGS_ROUTE || request.method !== 'PUT') return handler(request, response, url)
    endings.splice(0, endings.length, ...url.searchParams.getAll('ending'))
    response.writeHead(204).end()
  }
}
