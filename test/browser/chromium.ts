import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome']

/** Launches the browser named by CHROMIUM, else the first on PATH, else Playwright's own. */
export function chromiumLaunchOptions() {
  const candidates = (process.env.PATH ?? '').split(delimiter).flatMap((dir) => NAMES.map((name) => join(dir, name)))
  return {
    executablePath: process.env.CHROMIUM ?? candidates.find(existsSync),
    args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader', '--disable-quic'],
  }
}
