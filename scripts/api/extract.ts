import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor'
import { type ApiEntryPoint, ApiModel } from '@microsoft/api-extractor-model'
import manifest from '../../package.json' with { type: 'json' }
import { buildLibrary } from '../build/library.js'
import { ROOT } from '../root.js'

// Inside the checkout, so that the declarations find their libraries.
const WORK = join(ROOT, 'reports/api')

/** The package's entries. API Extractor takes one module, so each becomes a namespace of that module. */
export const ENTRIES = Object.entries(manifest.exports).flatMap(([subpath, target]) => {
  const specifier = `${manifest.name}${subpath.slice(1)}`
  return typeof target === 'string'
    ? []
    : [{ specifier, namespace: specifier.replaceAll('/', '_'), file: target.default }]
})

/** The text of a declaration file, by an item's `fileUrlPath`. */
export function readDeclarations(path: string): string {
  return readFileSync(join(WORK, path), 'utf8')
}

/**
 * Reads the public API from freshly built declarations, with every type that an entry reaches, exported or not.
 * API Extractor brings a compiler of its own, which is why it works beside TypeScript 7.
 */
export function extractApi(): { snapshot: string; model: ApiEntryPoint } {
  rmSync(WORK, { recursive: true, force: true })
  mkdirSync(WORK, { recursive: true })
  buildLibrary(join(WORK, 'lib'))
  const lines = ENTRIES.map(({ namespace, file }) => `import * as ${namespace} from '${file}'\nexport { ${namespace} }`)
  writeFileSync(join(WORK, 'entries.d.ts'), lines.join('\n'))

  const silent = { default: { logLevel: ExtractorLogLevel.None, addToApiReportFile: false } }
  const config = ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(ROOT, 'package.json'),
    configObject: {
      projectFolder: WORK,
      mainEntryPointFilePath: 'entries.d.ts',
      newlineKind: 'lf',
      compiler: {
        overrideTsconfig: {
          compilerOptions: { target: 'es2023', module: 'esnext', moduleResolution: 'bundler', skipLibCheck: true },
          files: ['entries.d.ts'],
        },
      },
      apiReport: { enabled: true, reportFolder: WORK, reportTempFolder: WORK, includeForgottenExports: true },
      docModel: { enabled: true, apiJsonFilePath: join(WORK, 'cradl.api.json'), includeForgottenExports: true },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  })
  const { succeeded } = Extractor.invoke(config, {
    localBuild: true,
    messageCallback: (message) => {
      message.handled = message.logLevel !== ExtractorLogLevel.Error
    },
  })
  if (!succeeded) throw new Error('API Extractor could not read the declarations.')

  const report = readFileSync(join(WORK, 'cradl.api.md'), 'utf8')
  return {
    // The report's comments only say what is documented, which is no part of the API.
    snapshot: report.replace(/^ *\/\/ .*\n/gm, ''),
    model: new ApiModel().loadPackage(join(WORK, 'cradl.api.json')).entryPoints[0],
  }
}
