import { computed, signal } from '@preact/signals'
import { connected, documentAt, unreadable, workspace } from '../state/pack.js'
import type { Files, News, Task } from './work.js'

export const openFiles = computed((): Files => {
  const [texts, causes] = [new Map<string, string>(), new Map(unreadable.value)]
  for (const { path, text } of workspace.documents.value.values()) {
    if (text.value === null) causes.set(path, 'the file does not exist')
    else texts.set(path, text.value)
  }
  return { texts, causes }
})

/** A worker's script comes from the server, so a task is asked anew when that is back. */
const askedOf = (task: Task): string => JSON.stringify([task, connected.value])

const stateOf = ({ texts, causes }: Files, path: string): string | undefined => texts.get(path) ?? causes.get(path)

/** Does one task at a time, each in a worker of its own, since ending that is the only way to stop ink midway. */
export class Runner {
  /** The latest news of the task, on the files as they stand. Empty until there is any. */
  readonly news = signal<News>({})
  private given?: { readonly asked: string; readonly files: Files }
  private read = new Set<string>()
  private stop = (): void => {}

  /** `quiet` is how many milliseconds it waits after an edit, for the next. */
  constructor(private readonly quiet: number) {}

  /** For an effect. Starts again if the task is another, or if a file that it read has changed. */
  follow(task: Task): void {
    const [asked, files, given] = [askedOf(task), openFiles.value, this.given]
    const changed =
      given?.asked === asked && [...this.read].filter((path) => stateOf(files, path) !== stateOf(given.files, path))
    if (changed && changed.length === 0) return
    this.stop()
    this.news.value = {}
    const timer = setTimeout(() => this.start(task), changed ? this.quiet : 0)
    this.stop = () => clearTimeout(timer)
    this.given = { asked, files }
  }

  private start(task: Task): void {
    const files = openFiles.peek()
    this.given = { asked: askedOf(task), files }
    this.read = new Set()
    const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' })
    this.stop = () => {
      worker.onmessage = null
      worker.terminate()
    }
    worker.onmessage = ({ data: news }: MessageEvent<News>) => {
      if (news.read === undefined) {
        if (!news.progress) this.stop()
        this.news.value = news
        return
      }
      this.read.add(news.read)
      const [was, is] = [stateOf(files, news.read), stateOf(openFiles.peek(), news.read)]
      // Once a file that it lacked is open, that is a change like any other.
      if (was === undefined) this.stop()
      if (is === undefined) documentAt(news.read)
      else if (is !== was) this.follow(task)
    }
    worker.onerror = () => {
      this.news.value = { failure: { file: '', place: '', cause: 'the server is not running. Start it again' } }
    }
    worker.postMessage({ ...task, ...files })
  }
}
