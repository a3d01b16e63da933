import { readdirSync } from 'node:fs'
import type { Check, Result } from './result.js'

const CHECKS = readdirSync(new URL('.', import.meta.url))
  .flatMap((file) => file.match(/^(.+)\.check\.ts$/)?.[1] ?? [])
  .sort()

async function main([folder, ...chosen]: string[]): Promise<number> {
  if (!folder || chosen.some((name) => !CHECKS.includes(name))) {
    console.error(`Usage: npm run conformance -- DIR [CHECK…]\nThe checks are ${CHECKS.join(', ')}.`)
    return 2
  }
  const names = chosen.length > 0 ? chosen : CHECKS
  const results: Result[] = []
  for (const name of names) {
    const { check }: { check: Check } = await import(`./${name}.check.js`)
    for (const result of await check(folder)) {
      console.log(`${result.passed ? 'ok  ' : 'FAIL'} ${result.line}`)
      results.push(result)
    }
  }
  if (results.length === 0) {
    console.error(`${folder} holds no files for these checks: ${names.join(', ')}`)
    return 2
  }
  const passed = results.filter((result) => result.passed).length
  console.log(`${passed} of ${results.length} passed`)
  return passed === results.length ? 0 : 1
}

process.exitCode = await main(process.argv.slice(2))
