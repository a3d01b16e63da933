import { GCProfiler, getHeapStatistics } from 'node:v8'
import { type Contender, DURATION, FRAMES, seededRandom } from './workload.js'

/** Does some work and returns the nanoseconds that each unit of it took. */
export type Trial = () => number

/** Processor time, which other programs on the machine disturb less than they do the clock. */
export function timed(units: number, work: () => void): number {
  const before = process.cpuUsage()
  work()
  const { user, system } = process.cpuUsage(before)
  return ((user + system) * 1000) / units
}

/** Every trial's best of several rounds. They take turns, so that a slow spell falls on all alike. */
export function race<Name extends string>(trials: Record<Name, Trial>, rounds: number): Record<Name, number> {
  const entries = Object.entries<Trial>(trials)
  const best = entries.map(() => Infinity)
  for (let round = 0; round < rounds; round++) {
    entries.forEach(([, trial], index) => {
      best[index] = Math.min(best[index], trial())
    })
  }
  return Object.fromEntries(entries.map(([name], index) => [name, best[index]])) as Record<Name, number>
}

export function playThrough({ step }: Pick<Contender, 'step'>): void {
  for (let frame = 0; frame < FRAMES; frame++) step()
}

/** The cost of a frame, over the whole sequence. */
export function playback(contender: Contender): Trial {
  return () => {
    contender.seek(0)
    return timed(FRAMES, () => playThrough(contender))
  }
}

export function seekTimes(count: number): number[] {
  const random = seededRandom(2)
  return Array.from({ length: count }, () => random() * (DURATION - 0.01))
}

export function seeking({ seek }: Contender, count: number): Trial {
  const times = seekTimes(count)
  return () => timed(count, () => times.forEach(seek))
}

function collect(): void {
  if (!globalThis.gc) throw new Error('Run node with --expose-gc, as `npm run bench:sequence` does.')
  globalThis.gc()
}

/** The bytes allocated in each frame of one pass: the heap's growth, and whatever was collected meanwhile. */
export function garbagePerFrame(step: () => void): number {
  const profiler = new GCProfiler()
  profiler.start()
  const before = getHeapStatistics().used_heap_size
  playThrough({ step })
  const growth = getHeapStatistics().used_heap_size - before
  const collected = profiler
    .stop()
    .statistics.map(
      ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize,
    )
  return collected.reduce((sum, bytes) => sum + bytes, growth) / FRAMES
}

function bytesInUse(): number {
  // Array buffers are freed a collection late.
  collect()
  collect()
  const { heapUsed, arrayBuffers } = process.memoryUsage()
  return heapUsed + arrayBuffers
}

/** V8 lets go of dead objects in its own time, which would count against a later measure. So none is left to die. */
const measured: unknown[] = []

/** What `create` returns, and the bytes that it holds on to. */
export function retained<Value>(create: () => Value): { value: Value; bytes: number } {
  const before = bytesInUse()
  const value = create()
  measured.push(create, value)
  return { value, bytes: bytesInUse() - before }
}
