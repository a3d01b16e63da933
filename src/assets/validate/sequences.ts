import type { Sequence } from '../../sequence/types.js'
import type { Fault } from '../fault.js'
import { inspectSequence } from '../sequence/read.js'
import { readSubtitles } from '../subtitles/parse.js'
import { fileError } from '../text.js'
import type { FileGraph } from './file-graph.js'
import type { FileSource } from './file-source.js'

const ALREADY_REPORTED = '\0'

/** Runs the sequence reader over the files that a graph has accepted, and reports to the graph. */
export class SequenceChecks {
  private readonly compiled = new Map<string, Sequence | undefined>()
  private readonly read = new Set<string>()
  private readonly graph: FileGraph
  private readonly source: FileSource

  constructor(graph: FileGraph, source: FileSource) {
    this.graph = graph
    this.source = source
  }

  /** A file that has been checked as part of another is not checked again. */
  check(path: string): void {
    if (!this.read.has(path)) this.compile(path)
  }

  /** Undefined if the sequence has a fault. */
  compile(path: string | undefined): Sequence | undefined {
    if (path === undefined) return undefined
    if (!this.compiled.has(path)) {
      const { faults, warnings, sequence } = inspectSequence(path, (file) => this.readText(file))
      this.graph.report(faults.filter(isNew), warnings)
      this.compiled.set(path, sequence ?? undefined)
    }
    return this.compiled.get(path)
  }

  /** Checks every subtitle file: a language's own too, and any that were named directly. */
  checkSubtitleFiles(): void {
    for (const path of this.graph.subtitles) {
      this.graph.report([], this.graph.attempt(() => readSubtitles(this.source.readText(path), path))?.warnings)
    }
  }

  private readText(path: string): string {
    this.read.add(path)
    if (this.graph.subtitles.has(path)) return this.source.readText(path)
    const file = this.graph.accepted.get(path)
    if (file?.kind !== 'sequence') throw fileError(path, ALREADY_REPORTED)
    return file.text
  }
}

const isNew = ({ cause }: Fault): boolean => !cause.endsWith(ALREADY_REPORTED)
