import { defineConfig } from '@playwright/test'
import base from '../../playwright.config.ts'

// Each "test" here takes pictures for docs/images, through the fixtures of the browser tests.
export default defineConfig({
  ...base,
  testDir: '.',
  testMatch: '*.take.ts',
  outputDir: '../../test-results/pictures',
  use: { ...base.use, viewport: { width: 1280, height: 720 } },
  webServer: { ...base.webServer, cwd: '../..' },
})
