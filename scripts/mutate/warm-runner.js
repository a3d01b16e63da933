import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { resolve } from 'node:path'
import { pathToFileURL } from 'node:url'
import { declareClassPlugin, PluginKind } from '@stryker-mutator/api/plugin'
import { DryRunStatus, MutantRunStatus, TestStatus } from '@stryker-mutator/api/test-runner'
import { build } from 'esbuild'

// Vitest imports the whole source again for each mutant, which takes hours. This runner keeps it loaded.

const FOLDERS = ['test/flow', 'test/directions']
/** It tests the checks of a pack on disk, which are no system. */
const NOT_OF_SYSTEMS = './test/directions/validate.test.ts'
const API = resolve('scripts/mutate/test-api.js')
/** Long random runs. Every surviving mutant would pay for them, and what they catch deserves a test of its own. */
const TOO_SLOW = /any long run of disturbances|a random sequence|with any one value changed/

const ownUrls = {
  name: 'own-urls',
  setup({ onLoad }) {
    onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      loader: 'ts',
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path))),
    }))
  },
}

class WarmRunner {
  static inject = []
  stryker = Object.assign(globalThis, { __stryker__: {} }).__stryker__
  /** The tests that have caught a mutant, latest first. The next mutant is close to the last, so they go first. */
  killers = []

  capabilities() {
    return { reloadEnvironment: true }
  }

  async init() {
    const files = FOLDERS.flatMap((folder) => readdirSync(folder).map((file) => `./${folder}/${file}`))
    const tests = files.filter((file) => file.endsWith('.test.ts') && file !== NOT_OF_SYSTEMS)
    const imports = tests.map((file) => `import '${file}'`)
    const { outputFiles } = await build({
      stdin: { contents: [...imports, "export { tests } from 'vitest'"].join('\n'), resolveDir: resolve('.') },
      bundle: true,
      write: false,
      platform: 'node',
      format: 'cjs',
      alias: { vitest: API },
      external: ['@vitest/*', 'fast-check', 'inkjs', 'zod', 'bitecs', 'jsonc-parser', 'pixi.js', 'gsap'],
      plugins: [ownUrls],
      ignoreAnnotations: true,
      logLevel: 'error',
    })
    const [{ text }] = outputFiles
    this.withCoverage = new Function('module', 'require', text)
    // Only the first run needs coverage, and counting it is most of a test's time.
    this.withoutCoverage = new Function('module', 'require', text.replace(/function stryCov_\w+\(\) \{/g, '$& return;'))
  }

  load(evaluate = this.withoutCoverage) {
    const module = {}
    evaluate(module, createRequire(resolve('package.json')))
    return module.exports.tests.filter(({ name }) => !TOO_SLOW.test(name)).map((test) => ({ ...test, id: test.name }))
  }

  async dryRun() {
    const results = []
    for (const { id, name, run } of this.load(this.withCoverage)) {
      this.stryker.currentTestId = id
      const start = performance.now()
      const failureMessage = await failureOf(run)
      const status = failureMessage ? TestStatus.Failed : TestStatus.Success
      results.push({ id, name, status, failureMessage, timeSpentMs: performance.now() - start })
    }
    const { mutantCoverage } = this.stryker
    delete mutantCoverage.perTest.suite
    return { status: DryRunStatus.Complete, tests: results, mutantCoverage }
  }

  async mutantRun({ activeMutant, testFilter, mutantActivation, hitLimit }) {
    const { stryker } = this
    Object.assign(stryker, { activeMutant: undefined, hitLimit: undefined })
    this.tests ??= this.load()
    Object.assign(stryker, { activeMutant: activeMutant.id, hitLimit, hitCount: 0 })
    let { tests } = this
    const broken = mutantActivation === 'static' && (await failureOf(() => (tests = this.load())))
    if (broken) return { status: MutantRunStatus.Killed, killedBy: [], failureMessage: broken, nrOfTests: 0 }

    const wanted = testFilter && new Set(testFilter)
    const rank = ({ id }) => this.killers.indexOf(id) + 1 || Number.MAX_SAFE_INTEGER
    const covering = tests.filter(({ id }) => wanted?.has(id) ?? true).sort((a, b) => rank(a) - rank(b))
    for (const [index, { id, run }] of covering.entries()) {
      const failureMessage = await failureOf(run)
      if (stryker.hitCount > hitLimit) return { status: MutantRunStatus.Timeout, reason: 'It loops without end' }
      if (!failureMessage) continue
      // What an earlier mutant left behind must not pass for a catch. A throw has Stryker start this runner afresh.
      Object.assign(stryker, { activeMutant: undefined, hitLimit: undefined })
      if (await failureOf(this.tests.find((test) => test.id === id).run)) throw new Error(`${id} fails with no mutant`)
      this.killers = [id, ...this.killers.filter((other) => other !== id)]
      return { status: MutantRunStatus.Killed, killedBy: [id], failureMessage, nrOfTests: index + 1 }
    }
    return { status: MutantRunStatus.Survived, nrOfTests: covering.length }
  }
}

async function failureOf(run) {
  try {
    await run()
  } catch (error) {
    return String(error).slice(0, 200)
  }
}

// A mutant may reject a promise that no test awaits.
process.on('unhandledRejection', () => {})

export const strykerPlugins = [declareClassPlugin(PluginKind.TestRunner, 'warm', WarmRunner)]
