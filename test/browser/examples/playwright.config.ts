import { defineConfig } from '@playwright/test'
import base from '../../../playwright.config.ts'

// `npm run test:examples` builds the examples against the packed package, and names their folder in CRADL_EXAMPLES.
// Without that, they are played from the source.
const { port } = new URL(base.use.baseURL)
const fromSource = {
  command: `npx tsx scripts/examples-open.ts --port ${port}`,
  cwd: '../../..',
  url: base.use.baseURL,
}

export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.example.ts',
  outputDir: '../../../test-results/examples',
  use: { ...base.use, viewport: { width: 640, height: 360 } },
  webServer: process.env.CRADL_EXAMPLES ? undefined : fromSource,
})
