import { spawnSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { basename, join, resolve } from 'node:path'

/** The type of `cradl`, on a page that does not mean the usual one of reader.ts. */
const CRADL_OF_PAGE = { 'three.md': 'ThreeCradl', 'pixi.md': 'PixiCradl', 'engines.md': 'ThreeCradl' }
/** A name with no type, and a value that may be null, are no mistakes in JavaScript. */
const ONLY_IN_TYPESCRIPT = /^TS(70\d\d|1804[78]|253[12])$/

/** The code of a block, on the same lines. */
function codeOf({ language, text }) {
  if (language === 'diff') return text.replace(/^([+ ]|-.*)/gm, '')
  if (language !== 'html') return text
  return text.replace(/(<script[^>]*>)([\s\S]*?)<\/script>|[^\n]/g, (_all, _tag, script = '') => script)
}

function moduleOf(block) {
  let code = codeOf(block)
  // Such lines stand in a method of a Phaser scene.
  if (/^this\./m.test(code)) code = `function create(this: Level) { ${code} }`
  const type = CRADL_OF_PAGE[basename(block.page)]
  const declared = type && !code.includes('const cradl') ? `declare const cradl: ${type}` : ''
  return `${code}\nexport {}\n${declared}`
}

/** Type-checks each block as a module of its own, in one run of the compiler. */
export function checkCode(blocks) {
  // It must lie in the checkout, to find the engines' types.
  mkdirSync('test-results', { recursive: true })
  const folder = mkdtempSync('test-results/samples-')
  try {
    for (const [index, block] of blocks.entries()) writeFileSync(join(folder, `${index}.ts`), moduleOf(block))
    const config = { extends: resolve('tsconfig.json'), include: ['*.ts', resolve('test/docs/reader.ts')] }
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(config))
    const tsc = ['node_modules/typescript/bin/tsc', '-p', folder, '--noEmit', '--pretty', 'false']
    const { status, stdout, stderr } = spawnSync(process.execPath, tsc, { encoding: 'utf8' })
    const errors = stdout.split(/\n(?! )/).filter(Boolean)
    if (status !== 0 && errors.length === 0) throw new Error(`tsc failed: ${stderr}`)
    return errors.flatMap((error) => {
      const [, index, line, code, cause] = /samples-\w+\/(\d+)\.ts\((\d+),\d+\): error (\w+): (.*)/s.exec(error) ?? []
      const block = blocks[index]
      if (!block) throw new Error(error)
      return block.language !== 'ts' && ONLY_IN_TYPESCRIPT.test(code) ? [] : { block, line: Number(line), cause }
    })
  } finally {
    rmSync(folder, { recursive: true })
  }
}
