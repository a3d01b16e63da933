import { defineConfig } from '@playwright/test'
import { chromiumLaunchOptions } from './test/browser/chromium.ts'

const port = Number(process.env.CRADL_TEST_PORT ?? 4179)

export default defineConfig({
  testDir: 'test/browser',
  testMatch: '**/*.spec.ts',
  outputDir: `test-results/${port}`,
  // Software rendering takes every core it can get.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  use: {
    baseURL: `http://127.0.0.1:${port}`,
    viewport: { width: 960, height: 540 },
    launchOptions: chromiumLaunchOptions(),
  },
  webServer: {
    command: `npx vite --config test/browser/vite.config.ts --host 127.0.0.1 --port ${port} --strictPort`,
    url: `http://127.0.0.1:${port}/package.json`,
    timeout: 120_000,
  },
})
