import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { vi } from 'vitest'
import { COMMANDS } from '../../src/apps/cli/commands.js'

const ROOT = resolve('.')
const { name: PACKAGE, version, scripts } = JSON.parse(readFileSync('package.json', 'utf8'))
const SERVERS = ['play', 'edit']
/** Other names by which the manual knows the reader's pack. */
const COPIES = ['public/scenes', 'releases/1.2/content']

/** Runs a command in this process, since starting one for each would take a minute. */
async function runCradl([name, ...args]) {
  if (!COMMANDS.has(name)) throw new Error(`there is no command "${name}"`)
  const { run } = await import(`../../src/apps/cli/${name}.ts`)
  const output = []
  const hear = (text) => output.push(text) > 0
  const spies = [vi.spyOn(console, 'log'), vi.spyOn(console, 'error'), vi.spyOn(process.stdout, 'write')]
  for (const spy of spies) spy.mockImplementation(hear)
  try {
    // A server reads its port last, so a bad one stops it once the other arguments have passed.
    const status = await run(SERVERS.includes(name) ? [...args, '--port=none'] : args)
    return { status, output: output.join('\n') }
  } catch (error) {
    if (SERVERS.includes(name) && error.message.includes('"none"')) return {}
    throw error
  } finally {
    for (const spy of spies) spy.mockRestore()
  }
}

async function runCommand(command) {
  if (command.startsWith('npx cradl ')) return runCradl(command.split(/ +/).slice(2))
  const script = /^npm (?:run (?:-s )?(\S+)|(start|test)$)/.exec(command)
  const isKnown = script
    ? (script[1] ?? script[2]) in scripts
    : ['npm ci', 'npm pack', `npm install ../cradl/${PACKAGE}-${version}.tgz`].includes(command) ||
      existsSync(join(ROOT, command.replace('npx playwright test -c ', '')))
  if (!isKnown) throw new Error('the package has no such script or command')
  return {}
}

/** Each command of a block, with the output that is shown under it. */
function stepsOf({ language, text }) {
  const steps = language === 'console' ? text.split(/^\$ /m) : text.split('\n')
  return steps.filter(Boolean).flatMap((step) => {
    const [line, ...shown] = step.trimEnd().split('\n')
    return line
      .replace(/#.*/, '')
      .split('&&')
      .map((command) => ({ command: command.trim(), shown }))
  })
}

async function checkBlock(block) {
  const causes = []
  for (const { command, shown } of stepsOf(block)) {
    try {
      const { status = 0, output = '' } = await runCommand(command)
      const absent = shown.filter((line) => !output.split('\n').includes(line))
      // A command may fail where the page shows what it then says.
      if (absent.length > 0 || (status !== 0 && shown.length === 0)) causes.push(`${command}: it printed\n${output}`)
    } catch (error) {
      causes.push(`${command}: ${error.message}`)
    }
  }
  return causes.map((cause) => ({ block, cause }))
}

/** Runs each block in a fresh copy of the reader's project. */
export async function checkShell(blocks) {
  const faults = []
  for (const block of blocks) {
    const project = mkdtempSync(join(tmpdir(), 'cradl-manual-'))
    cpSync('test/docs/project', project, { recursive: true })
    for (const copy of COPIES) cpSync(join(project, 'public/content'), join(project, copy), { recursive: true })
    process.chdir(project)
    try {
      faults.push(...(await checkBlock(block)))
    } finally {
      process.chdir(ROOT)
      rmSync(project, { recursive: true })
    }
  }
  return faults
}
