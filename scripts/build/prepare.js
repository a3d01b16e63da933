import { realpathSync } from 'node:fs'

// npm runs `prepare` both after an install in this checkout and when another project installs it from git. Only that
// project needs the build, and INIT_CWD, the folder in which npm was started, tells the two apart.
if (realpathSync(process.env.INIT_CWD ?? '.') !== realpathSync('.')) {
  const { tsImport } = await import('tsx/esm/api')
  await tsImport('./package.ts', import.meta.url)
}
