import { ContentError } from '../fault.js'
import { fileError, NOT_TEXT } from '../text.js'
import type { Cache, Entry, Job } from './cache.js'
import { after, all, messageOf, type Scope, type Soon, type Transfer } from './load.js'
import type { FetchText, Formats, LoaderOptions } from './types.js'

/** A value that was made from text files. */
export interface Compiled<Value> {
  readonly value: Value
  /** What the host's `readText` said of each of those files. */
  readonly supplied: ReadonlyMap<string, string | undefined>
}

/** Gives the cached value of a key, or has `compile` make it from the files that it reads. */
export type Compile = <Value>(
  key: string,
  scope: Scope,
  compile: (read: FetchText) => Promise<Value>,
) => Soon<Compiled<Value>>

/** An estimate of a compiled value's memory, by the length of its text. */
const BYTES_A_CHARACTER = 4

export function createCompiler(
  url: (path: string) => string,
  cache: Cache,
  fetchText: Formats['fetchText'],
  readText: LoaderOptions['readText'],
): Compile {
  async function download(path: string, job: Job, mostBytes?: number): Promise<string> {
    job.paths.add(path)
    // A scene cannot play without its text, and that is small.
    job.keptUnanswered = true
    const text = await fetchText(url(path), path, { signal: job.signal, onProgress: job.onProgress, mostBytes })
    job.bytes = text.length * 2
    return text
  }

  async function run<Value>(job: Job, compile: (read: FetchText) => Promise<Value>): Promise<Compiled<Value>> {
    const supplied = new Map<string, string | undefined>()
    const held: (() => void)[] = []
    const transfers: Transfer[] = []
    const scope = {
      transfers,
      receive: job.receive,
      own: (free: () => void) => held.push(free),
      throwIfOver: () => job.signal.throwIfAborted(),
    }
    const releaseTexts = (): void => {
      for (const free of held.splice(0)) free()
    }
    job.free = releaseTexts
    job.parts = transfers
    let bytes = 0
    try {
      const value = await compile(async (path, mostBytes) => {
        try {
          scope.throwIfOver()
          job.paths.add(path)
          const given = await readText?.(path)
          supplied.set(path, given)
          const text = given ?? (await cache.use(`text ${path}`, scope, (own) => download(path, own, mostBytes)).result)
          if (given?.includes('\0')) throw fileError(path, NOT_TEXT)
          bytes += text.length * BYTES_A_CHARACTER
          return text
        } catch (error) {
          throw error instanceof ContentError ? error : fileError(path, messageOf(error))
        }
      })
      job.bytes = bytes
      return { value, supplied }
    } catch (error) {
      // Whoever mends the file must not be shown the broken text again.
      if (!job.signal.aborted) for (const path of job.paths) cache.dropFile(path)
      throw error
    } finally {
      job.parts = undefined
      releaseTexts()
    }
  }

  function isCurrent({ supplied }: Compiled<unknown>): Soon<boolean> {
    const answers = [...supplied].map(([path, before]) => {
      try {
        const now = readText?.(path)
        return typeof now === 'object' && now
          ? Promise.resolve(now).then(
              (text) => text === before,
              () => false,
            )
          : now === before
      } catch {
        return false
      }
    })
    return after(all(answers), (same) => !same.includes(false))
  }

  return <Value>(key: string, scope: Scope, compile: (read: FetchText) => Promise<Value>) => {
    const use = (): Entry<Compiled<Value>> => cache.use(key, scope, (job) => run(job, compile))
    if (!readText || !cache.has(key)) return use().result
    const entry = use()
    const again = (): Soon<Compiled<Value>> => {
      cache.drop(entry)
      return use().result
    }
    const check = (compiled: Compiled<Value>): Soon<Compiled<Value>> =>
      after(isCurrent(compiled), (current) => (current ? compiled : again()))
    return entry.result instanceof Promise ? entry.result.then(check, again) : check(entry.result)
  }
}
