/** One thing wrong with a user's file. */
export interface Fault {
  readonly file: string
  /** Such as `tracks[2].keys[0].ease`. Empty when the whole file is at fault. */
  readonly place: string
  readonly cause: string
  /** From 1. */
  readonly line?: number
  readonly column?: number
}

/** A fault that a compiler found in parsed data, before it is tied to a file and a line. */
export interface FaultAtPath {
  readonly path: readonly (string | number)[]
  readonly cause: string
  /** True if it lies in the path's last key, and not in that key's value. */
  readonly inKey?: boolean
}

export function formatFault({ file, place, cause, line, column }: Fault): string {
  const position = line === undefined ? '' : `:${line}${column === undefined ? '' : `:${column}`}`
  return `${file}${position}: ${place ? `${place}: ` : ''}${cause}`
}

/** Thrown for bad content. Its message lists every fault, one a line. */
export class ContentError extends Error {
  override readonly name = 'ContentError'
  readonly faults: readonly Fault[]

  constructor(faults: readonly Fault[]) {
    super(faults.map(formatFault).join('\n'))
    this.faults = faults
  }
}
