import { copyFileSync, existsSync, mkdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { buildPack } from '../../adapters/node/build/build-pack.js'
import { packFile } from '../../adapters/node/pages.js'
import { UsageError } from '../../adapters/node/usage.js'
import { formatWarning } from '../../adapters/node/validate.js'
import { builtStem } from '../../assets/built/manifest.js'
import { count, KIND_OPTIONS } from './validate.js'

const DEFAULT_PARENT = 'dist'

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: { out: { type: 'string' }, ...KIND_OPTIONS },
  })
  if (positionals.length !== 1 || positionals[0] === '') throw new UsageError('name one pack')
  if (values.out === '') throw new UsageError('--out needs a folder')
  const pack = packFile(positionals[0])
  const folder = dirname(resolve(pack))
  const out = values.out ?? join(DEFAULT_PARENT, basename(folder))
  const { written, copied, warnings } = buildPack(pack, {
    rigKinds: values['rig-kind'],
    storyKinds: values['story-kind'],
    skipped: [resolve(out), resolve(DEFAULT_PARENT)],
  })
  for (const warning of warnings) console.error(formatWarning(warning))

  const place = (path: string): string => {
    mkdirSync(dirname(join(out, path)), { recursive: true })
    return join(out, path)
  }
  const stem = builtStem(basename(pack))
  const copies = existsSync(out) && realpathSync(out) === realpathSync(folder) ? [] : copied
  rmSync(join(out, stem), { recursive: true, force: true })
  for (const path of copies) copyFileSync(join(folder, path), place(path))
  for (const [path, data] of written) writeFileSync(place(path), data)
  console.log(join(out, `${stem}.json`))
  console.error(
    `Wrote ${count(written.size, 'file')} and copied ${count(copies.length, 'file')}. Load it with loadPack of "cradl/built".`,
  )
}
