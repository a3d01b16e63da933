import { checkCode } from './check-code.js'
import { checkFiles } from './check-files.js'
import { checkShell } from './check-shell.js'

const CHECKERS = [
  [['ts', 'js', 'diff', 'html'], checkCode],
  [['json', 'ink'], checkFiles],
  [['sh', 'console'], checkShell],
]

/** All that is wrong with the blocks, each as `page:line: cause`. */
export async function checkSamples(blocks) {
  const faults = blocks
    .filter(({ language }) => !CHECKERS.some(([languages]) => languages.includes(language)))
    .map((block) => ({ block, cause: `nothing checks a block of the kind "${block.language}"` }))
  for (const [languages, check] of CHECKERS)
    faults.push(...(await check(blocks.filter(({ language }) => languages.includes(language)))))
  return faults.map(({ block, line = 1, cause }) => `${block.page}:${block.line + line - 1}: ${cause}`)
}
