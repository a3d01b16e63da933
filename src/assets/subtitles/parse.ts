import webvtt, { type Cue } from 'webvtt-parser'
import type { SubtitleData } from '../../sequence/data.js'
import { ContentError, type Fault } from '../fault.js'
import { quote } from '../sequence/entries.js'
import { LIMITS } from '../sequence/limits.js'
import { fileError, NOT_TEXT, refuseOversize } from '../text.js'
import { readCueText } from './cue-text.js'
import { findCues } from './cues.js'
import { srtText, srtTimes } from './srt.js'

export interface SubtitleFile {
  /** In time order. */
  readonly lines: SubtitleData[]
  /** Each is about text that will never show, or not when it should. */
  readonly warnings: Fault[]
}

const SIGNATURE = /^WEBVTT($|[ \t])/
/** The usual spelling of a cue's times, by which a runaway file is refused before it is cut into lines. */
const PLAIN_TIMES = /^\d+:\d[\d:.,]* *-->/gm
/** A file that is converted to CRLF twice has two CRs at each end. */
const LINE_END = /\r{0,3}\n|\r/

/** Reads a WebVTT or SRT file. Throws a `ContentError` with every fault. */
export function readSubtitles(saved: string, file: string): SubtitleFile {
  refuseOversize(saved.length, file)
  if (saved.includes('\0')) throw fileError(file, NOT_TEXT)
  if (!saved.trim()) throw fileError(file, 'the file is empty')
  refuseTooMany(countMatches(saved, PLAIN_TIMES), file)
  const faultAt = (at: number, cause: string): Fault => ({ file, place: '', cause, line: at + 1, column: 1 })
  // Files that were joined have a BOM each, and DOS's `copy` ends them with Ctrl+Z.
  const written = saved.replace(/^\uFEFF|\cZ$/gm, '').split(LINE_END)
  const isWebVtt = SIGNATURE.test(written.find((line) => line.trim()) ?? '')
  if (!isWebVtt && !/\.srt$/i.test(file)) {
    const cause = 'a WebVTT file starts with the line "WEBVTT". If this is SRT, end its name with .srt'
    throw new ContentError([faultAt(0, cause)])
  }
  const { cues, stray, untimed } = findCues(written, isWebVtt)
  refuseTooMany(cues.length, file)
  if (cues.length === 0 && !isWebVtt) {
    throw fileError(file, 'this is not SRT: no line gives times, such as 00:00:01,000 --> 00:00:02,500')
  }

  const lines: SubtitleData[] = []
  const faults: Fault[] = []
  const warnings = stray === undefined ? [] : [faultAt(stray, 'this text comes before any times, so it never shows')]
  for (const at of untimed) warnings.push(faultAt(at, 'this subtitle has no times, so it shows with the one before'))
  for (const { at, text: below } of cues) {
    const text = [...textAfterTimes(written[at]), ...below]
    const [start, end] = millisecondsOf(isWebVtt ? written[at] : srtTimes(written[at])) ?? []
    const said = readCueText(isWebVtt ? text.join('\n') : srtText(text.join('\n')))
    if (start === undefined || end === undefined) {
      const example = isWebVtt ? '00:00:01.000 --> 00:00:02.500' : '00:00:01,000 --> 00:00:02,500'
      faults.push(faultAt(at, `cannot read the times in ${quote(written[at])}. Write them as ${example}`))
    } else if (end < start) {
      faults.push(faultAt(at, `this subtitle ends before it starts: ${quote(written[at])}. Put the earlier time first`))
    } else if (end > start) {
      for (const voice of said) lines.push({ time: start / 1000, duration: (end - start) / 1000, ...voice })
    } else if (said.length > 0) warnings.push(faultAt(at, 'this subtitle ends as it starts, so it never shows'))
  }
  if (faults.length > 0) throw new ContentError(faults)
  // Of two that start together the longer comes first, as in a browser.
  return { lines: lines.sort((a, b) => a.time - b.time || b.duration - a.duration), warnings }
}

/** The lines of a WebVTT or SRT file, in time order. Throws a `ContentError` with every fault. */
export function parseSubtitles(saved: string, file: string): SubtitleData[] {
  return readSubtitles(saved, file).lines
}

/** What follows a cue's times on their line, unless it is settings such as `line:0` or `X1:40`. */
function textAfterTimes(line: string): string[] {
  const words = line.split('-->')[1]?.trim().split(/\s+/).slice(1) ?? []
  return words.every((word) => /^\w+:\S/.test(word)) ? [] : [words.join(' ')]
}

function countMatches(text: string, pattern: RegExp): number {
  let count = 0
  while (pattern.test(text)) count++
  return count
}

function refuseTooMany(cues: number, file: string): void {
  if (cues > LIMITS.keys) throw fileError(file, `it has ${cues} cues, and the limit is ${LIMITS.keys}`)
}

function millisecondsOf(times: string): number[] | undefined {
  const cue = {} as Cue
  if (!new webvtt.WebVTTCueTimingsAndSettingsParser(times, () => {}).parse(cue, 0)) return undefined
  return [cue.startTime, cue.endTime].map((time) => Math.round(time * 1000))
}
