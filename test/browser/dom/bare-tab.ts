import type { Browser } from '@playwright/test'

export type BareTab = Awaited<ReturnType<typeof openBareTab>>

/**
 * Opens a tab that Playwright does not manage. Playwright keeps its own pages focused and visible, and each `evaluate`
 * counts as a gesture. This one is really hidden behind another tab, really blurs, and meets the autoplay lock.
 */
export async function openBareTab(browser: Browser) {
  const devtools = await browser.newBrowserCDPSession()
  const { browserContextId } = await devtools.send('Target.createBrowserContext')
  const open = async () =>
    (await devtools.send('Target.createTarget', { url: 'about:blank', browserContextId })).targetId
  const targetId = await open()
  const { sessionId } = await devtools.send('Target.attachToTarget', { targetId })
  const answers = new Map()
  const errors: string[] = []
  let cover: string | undefined

  devtools.on('Target.receivedMessageFromTarget', ({ message }) => {
    const { id, method, params, ...answer } = JSON.parse(message)
    if (method === 'Runtime.exceptionThrown') errors.push(describe(params.exceptionDetails))
    answers.get(id)?.(answer)
  })

  async function send(method: string, params = {}) {
    const id = answers.size + 1
    const answered = new Promise((resolve) => answers.set(id, resolve))
    await devtools.send('Target.sendMessageToTarget', { sessionId, message: JSON.stringify({ id, method, params }) })
    const { result, error } = await answered
    if (error) throw new Error(`${method}: ${error.message}`)
    return result
  }

  async function evaluate(script, argument?: unknown) {
    const expression = typeof script === 'string' ? script : `(${script})(${JSON.stringify(argument)})`
    const options = { awaitPromise: true, returnByValue: true, userGesture: false }
    const { result, exceptionDetails } = await send('Runtime.evaluate', { expression, ...options })
    if (exceptionDetails) throw new Error(describe(exceptionDetails))
    return result.value
  }

  const until = async (condition: string) => {
    while (!(await evaluate(condition))) await new Promise((resolve) => setTimeout(resolve, 20))
  }
  const key = (type: string, code: string, more = {}) =>
    send('Input.dispatchKeyEvent', { type, code, key: code.at(-1), windowsVirtualKeyCode: 65, ...more })

  await send('Runtime.enable')
  await send('Page.enable')
  return {
    errors,
    send,
    evaluate,
    until,
    addInitScript: (script) => send('Page.addScriptToEvaluateOnNewDocument', { source: `(${script})()` }),
    goto: (url: string) => send('Page.navigate', { url }),
    keyboard: {
      down: (code: string, more = {}) => key('keyDown', code, more),
      up: (code: string) => key('keyUp', code),
    },
    async hide() {
      cover ??= await open()
      await devtools.send('Target.activateTarget', { targetId: cover })
      await until('document.hidden')
    },
    async show() {
      await devtools.send('Target.activateTarget', { targetId })
      await until('!document.hidden && document.hasFocus()')
    },
    async close() {
      await devtools.send('Target.disposeBrowserContext', { browserContextId })
      await devtools.detach()
    },
  }
}

const describe = (details) => details.exception?.description ?? details.text
