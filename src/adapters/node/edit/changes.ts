import { statSync } from 'node:fs'
import type { ServerResponse } from 'node:http'
import { confine } from '../folder.js'

const POLL_MILLISECONDS = 250

/**
 * Tells the open pages when a file that they use changes. It polls, because `fs.watch` loses a file that an editor
 * replaces by renaming, and cannot watch one that does not exist yet.
 */
export class Changes {
  private readonly seen = new Map<string, string>()
  private readonly pages = new Set<ServerResponse>()
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly root: string) {}

  /** Call it before the file is read, so that no change falls between the two. */
  watch(path: string): void {
    if (!this.seen.has(path)) this.seen.set(path, this.stateOf(path))
  }

  /** Makes the response a stream of server-sent events, each the path of a changed file. */
  stream(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    response.write('retry: 1000\n\n')
    this.pages.add(response)
    this.timer ??= setInterval(() => this.poll(), POLL_MILLISECONDS)
    response.on('close', () => {
      this.pages.delete(response)
      if (this.pages.size > 0) return
      clearInterval(this.timer)
      this.timer = undefined
    })
  }

  private poll(): void {
    for (const [path, before] of this.seen) {
      const state = this.stateOf(path)
      if (state === before) continue
      this.seen.set(path, state)
      for (const page of this.pages) page.write(`data: ${JSON.stringify(path)}\n\n`)
    }
  }

  private stateOf(path: string): string {
    try {
      const { ino, size, mtimeMs, ctimeMs } = statSync(confine(this.root, path))
      return `${ino} ${size} ${mtimeMs} ${ctimeMs}`
    } catch {
      return 'absent'
    }
  }
}
