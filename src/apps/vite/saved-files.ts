import type { ServerResponse } from 'node:http'
import { basename, dirname, isAbsolute, relative, sep } from 'node:path'
import type { SavedFiles } from '../../adapters/editor/protocol.js'
import { readText } from '../../adapters/node/files.js'
import type { ContentPack } from '../../assets/pack.js'
import { parsePack } from '../../assets/pack-read.js'

/** A program saves a file in several writes, and an export saves several files. */
const QUIET_MILLISECONDS = 80

/** Tells the open games which files of the pack have been saved. */
export class SavedFileStream {
  private readonly pages = new Set<ServerResponse>()
  private readonly paths = new Set<string>()
  private timer: NodeJS.Timeout | undefined

  constructor(
    private readonly pack: string,
    private readonly warn: (message: string) => void,
  ) {}

  subscribe(response: ServerResponse): void {
    response.writeHead(200, { 'Content-Type': 'text/event-stream', 'Cache-Control': 'no-store' })
    response.write('retry: 1000\n\n')
    this.pages.add(response)
    response.on('close', () => this.pages.delete(response))
  }

  /** Takes any absolute path, and drops those that are hidden or outside the pack's folder. */
  changed(file: string): void {
    const inside = relative(dirname(this.pack), file)
    const names = inside.split(sep)
    if (isAbsolute(inside) || names.some((name) => name.startsWith('.'))) return
    this.paths.add(names.join('/'))
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.send(), QUIET_MILLISECONDS).unref()
  }

  private send(): void {
    const content = this.paths.has(basename(this.pack)) ? this.readPack() : undefined
    const saved: SavedFiles = { paths: [...this.paths], content }
    this.paths.clear()
    for (const page of this.pages) page.write(`data: ${JSON.stringify(saved)}\n\n`)
  }

  private readPack(): ContentPack | undefined {
    try {
      return parsePack(readText(this.pack), basename(this.pack))
    } catch (error) {
      this.warn(
        `The running game keeps the pack that it has, since the saved one has a fault:\n${(error as Error).message}`,
      )
      return undefined
    }
  }
}
