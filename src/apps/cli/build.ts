import { basename, dirname, join, resolve } from 'node:path'
import { parseArgs } from 'node:util'
import { buildPack } from '../../adapters/node/build/build-pack.js'
import { describeLeftOut } from '../../adapters/node/build/left-out.js'
import { PackFolder } from '../../adapters/node/build/pack-folder.js'
import { writeBuild } from '../../adapters/node/build/write-build.js'
import { packFile } from '../../adapters/node/pages.js'
import { UsageError } from '../../adapters/node/usage.js'
import { formatWarning } from '../../adapters/node/validate.js'
import { count } from '../../common/count.js'
import { KIND_OPTIONS } from './validate.js'

const DEFAULT_PARENT = 'dist'

export async function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      out: { type: 'string' },
      include: { type: 'string', multiple: true },
      'keep-meta': { type: 'boolean' },
      ...KIND_OPTIONS,
    },
  })
  if (positionals.length !== 1 || positionals[0] === '') throw new UsageError('name one pack')
  if (values.out === '') throw new UsageError('--out needs a folder')
  const pack = packFile(positionals[0])
  const out = values.out ?? join(DEFAULT_PARENT, basename(dirname(resolve(pack))))
  const folder = new PackFolder(pack, {
    rigKinds: values['rig-kind'],
    storyKinds: values['story-kind'],
    skipped: [resolve(DEFAULT_PARENT)],
  })
  const build = buildPack(folder, { include: values.include, keepMeta: values['keep-meta'] })
  for (const warning of [...folder.warnings, ...build.warnings]) console.error(formatWarning(warning))
  console.log(writeBuild(folder, build, out))
  const done = `Wrote ${count(build.written.size, 'file')} and copied ${count(build.copied.size, 'file')}.`
  const leftOut = describeLeftOut(build, { include: '--include', keepMeta: '--keep-meta' })
  console.error([...leftOut, `${done} Load it with loadPack of "cradl/built".`].join('\n'))
}
