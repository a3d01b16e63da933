import { defineConfig } from '@playwright/test'
import base from '../../../playwright.config.ts'

// `npm run test:examples` builds the examples against the packed package, and names their folder in CRADL_EXAMPLES.
export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.example.ts',
  outputDir: '../../../test-results/examples',
  use: { ...base.use, viewport: { width: 640, height: 360 } },
  webServer: undefined,
})
