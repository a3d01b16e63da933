import { signal } from '@preact/signals'

export const notice = signal<{ readonly text: string; readonly tone: 'plain' | 'bad' } | null>(null)

let timer: ReturnType<typeof setTimeout> | undefined

/** Shows a passing message. */
export function notify(text: string, tone: 'plain' | 'bad' = 'plain'): void {
  notice.value = { text, tone }
  clearTimeout(timer)
  timer = setTimeout(() => (notice.value = null), tone === 'bad' ? 9000 : 3000)
}

/** Gives back what was typed for something that another program has removed meanwhile. */
export function notifyGone(typed: unknown): void {
  notify(
    `What you were editing is no longer in its file, so this was not written: ${JSON.stringify(typed ?? '')}`,
    'bad',
  )
}

/** Shows why the work failed, if it does. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: Error) => notify(`That failed: ${error.message}.`, 'bad'))
}
