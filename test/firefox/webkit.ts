import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { serveLoopback } from '../../src/adapters/node/loopback.ts'
import { keyCode, onPath, type Tab, VIEWPORT, waitFor } from './browser.ts'

async function freePort(): Promise<string> {
  const server = await serveLoopback(() => {})
  await server.close()
  return new URL(server.url).port
}

/** WebKitGTK's MiniBrowser, over W3C WebDriver. It has no headless mode, so it gets an X server of its own. */
export async function openWebKit(): Promise<Tab> {
  const [xvfb, webDriver] = [onPath('Xvfb'), onPath('WebKitWebDriver')]
  const screen = spawn(xvfb, ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1280x900x24'])
  const display = `:${String(await once(screen.stdout, 'data')).trim()}`
  const port = await freePort()
  const driver = spawn(webDriver, [`--port=${port}`], { env: { ...process.env, DISPLAY: display }, stdio: 'ignore' })
  const stop = () => [driver, screen].map((child) => child.kill())
  process.on('exit', stop)
  let session = ''

  async function send(method: string, path: string, body?: object) {
    const response = await fetch(`http://127.0.0.1:${port}${session}${path}`, { method, body: JSON.stringify(body) })
    const { value } = await response.json()
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`)
    return value
  }
  const act = (type: string, ...actions: object[]) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] })

  await waitFor('WebKitWebDriver', () => send('GET', '/status').catch(() => false))
  const { sessionId } = await send('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 120_000 } } },
  })
  session = `/session/${sessionId}`
  await send('POST', '/window/rect', { ...VIEWPORT, height: VIEWPORT.height + 40 })
  return {
    goto: (url) => send('POST', '/url', { url }),
    evaluate: (expression) => send('POST', '/execute/sync', { script: `return (${expression})`, args: [] }),
    down: (key) => act('key', { type: 'keyDown', value: keyCode(key) }),
    up: (key) => act('key', { type: 'keyUp', value: keyCode(key) }),
    click: (x, y) =>
      act(
        'pointer',
        { type: 'pointerMove', x, y },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerUp', button: 0 },
      ),
    screenshot: async () => Buffer.from(await send('GET', '/screenshot'), 'base64'),
    async close() {
      await send('DELETE', '').finally(stop)
    },
  }
}
