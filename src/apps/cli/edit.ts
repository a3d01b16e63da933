import { parseArgs } from 'node:util'
import { createEditor } from '../../adapters/node/edit/server.js'
import { parsePort, serveLoopback } from '../../adapters/node/loopback.js'
import { builtPage, packFile } from '../../adapters/node/pages.js'
import { UsageError } from '../../adapters/node/usage.js'
import { withRigKinds } from './rig-kinds.js'

/** Drafts are kept by origin, so the port should stay the same from run to run. */
const PREFERRED_PORT = 4710

export async function run(args: string[]): Promise<void> {
  const options = { port: { type: 'string' }, 'rig-kinds': { type: 'string' } } as const
  const { values, positionals } = parseArgs({ args, allowPositionals: true, options })
  if (positionals.length !== 1) throw new UsageError('name one pack, such as my-pack/content.json')
  const port = parsePort(values.port)
  const pack = packFile(positionals[0])
  const handler = await withRigKinds(values['rig-kinds'], (rigKinds) =>
    createEditor(pack, builtPage('editor'), { rigKinds }),
  )
  const { url } = await serveLoopback(handler, { port, preferredPort: PREFERRED_PORT })
  console.log(url)
  console.error(`Open that address to edit ${pack}. Ctrl+C stops the server.`)
}
