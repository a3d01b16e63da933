#!/usr/bin/env node
import { readFileSync } from 'node:fs'
import { explainFileError } from '../../adapters/node/files.js'
import { CommandError, UsageError } from '../../adapters/node/usage.js'
import { ContentError } from '../../assets/fault.js'
import { didYouMean } from '../../assets/nearest.js'
import { COMMANDS, type Command, commandHelp, generalHelp, usageOf } from './commands.js'

const BAD_CONTENT = 1
const BAD_USAGE = 2

function succeed(output: string): number {
  console.log(output)
  return 0
}

function fail(code: number, message: string): number {
  console.error(message)
  return code
}

function packageVersion(): string {
  return JSON.parse(readFileSync(new URL('../../../package.json', import.meta.url), 'utf8')).version
}

function isHelp(argument: string): boolean {
  return argument === '--help' || argument === '-h'
}

/** Prints a user's mistake and returns its exit code. Anything else is a bug, and keeps its stack trace. */
function report(error: unknown, name: string, command: Command): number {
  if (error instanceof ContentError) return fail(BAD_CONTENT, error.message)
  if (error instanceof CommandError) return fail(BAD_CONTENT, `cradl ${name}: ${error.message}`)
  const { code, message, path } = error as NodeJS.ErrnoException
  if (error instanceof UsageError) return fail(BAD_USAGE, `cradl ${name}: ${message}\n${usageOf(name, command)}`)
  if (code?.startsWith('ERR_PARSE_ARGS')) {
    const flags = command.options.map(([option]) => option.split(' ')[0])
    const unknown = /^Unknown option '(.+?)'/.exec(message)?.[1]
    const cause = unknown ? `unknown option ${unknown}${didYouMean(unknown, flags)}` : message
    return report(new UsageError(cause), name, command)
  }
  if (path !== undefined) return fail(BAD_CONTENT, `${path}: ${explainFileError(error)}`)
  throw error
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) return fail(BAD_USAGE, generalHelp())
  if (name === '--version' || name === '-v') return succeed(packageVersion())
  if (name === 'help' || isHelp(name)) return args[0] ? main([args[0], '--help']) : succeed(generalHelp())
  const command = COMMANDS.get(name)
  if (!command) {
    return fail(BAD_USAGE, `cradl: unknown command "${name}"${didYouMean(name, COMMANDS.keys())}\n\n${generalHelp()}`)
  }
  if (args.some(isHelp)) return succeed(commandHelp(name, command))
  try {
    const { run } = await import(`./${name}.js`)
    return (await run(args)) ?? 0
  } catch (error) {
    return report(error, name, command)
  }
}

// A reader such as `head` may close the pipe early, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error
  process.exit()
})

// Setting the code, where exit() would cut piped output short, also lets a server run on.
process.exitCode = await main(process.argv.slice(2))
