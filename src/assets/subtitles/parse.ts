import { decodeHTML } from 'entities/decode'
import webvtt, { type Cue } from 'webvtt-parser'
import type { SubtitleData } from '../../sequence/data.js'
import { ContentError, type Fault } from '../fault.js'
import { quote } from '../sequence/entries.js'
import { LIMITS } from '../sequence/limits.js'
import { fileError, NOT_TEXT, refuseOversize } from '../text.js'
import { srtAsWebVtt } from './srt.js'

const SIGNATURE = /^WEBVTT($|[ \t])/
/** A line that was meant as a cue's times, even if its arrow is mistyped. */
const TIMES = /-->|^\s*\d+:\d+[:.,][\d:.,]{1,12}\s{0,9}[-–—=>→]{1,4}\s{0,9}\d+:\d/
/** The usual spelling of one, by which a runaway file is refused before it is cut into lines. */
const PLAIN_TIMES = /^\d+:\d[\d:.,]* *-->/gm
const COMMENT = /^(WEBVTT|NOTE)($|[ \t])/
const TAG = /<[^>]*>?/g
const VOICE = /<v(?:\.[^\s>]*)?\s([^>]*)/

/** Reads a WebVTT or SRT file as plain lines, in time order. Throws a `ContentError` with every fault. */
export function parseSubtitles(saved: string, file: string): SubtitleData[] {
  refuseOversize(saved.length, file)
  if (saved.includes('\0')) throw fileError(file, NOT_TEXT)
  if (!saved.trim()) throw fileError(file, 'the file is empty')
  refuseTooMany(countMatches(saved, PLAIN_TIMES), file)
  const written = saved.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/)
  const isWebVtt = SIGNATURE.test(written[0])
  if (!isWebVtt && !/\.srt$/i.test(file)) {
    const cause = 'a WebVTT file starts with the line "WEBVTT". If this is SRT, end its name with .srt'
    throw new ContentError([{ file, place: '', cause, line: 1, column: 1 }])
  }
  const lines = isWebVtt ? written : srtAsWebVtt(written)
  const timed = timedLines(lines)
  refuseTooMany(timed.length, file)
  if (timed.length === 0 && !isWebVtt) {
    throw fileError(file, 'this is not SRT: no line gives times, such as 00:00:01,000 --> 00:00:02,500')
  }
  const faults = timed.flatMap((index): Fault[] => {
    const cause = whyUnreadable(lines[index], written[index], isWebVtt)
    return cause ? [{ file, place: '', cause, line: index + 1, column: 1 }] : []
  })
  if (faults.length > 0) throw new ContentError(faults)
  // A cue needs no blank line before it in a browser, but straight after a note it does in this parser.
  for (const index of timed) lines[index] = `\n${lines[index]}`
  const { cues } = new webvtt.WebVTTParser().parse(`WEBVTT\n\n${lines.join('\n')}`, 'metadata')
  return cues.map(subtitleOf).filter(({ duration, text }) => duration > 0 && text.trim())
}

function countMatches(text: string, pattern: RegExp): number {
  let count = 0
  while (pattern.test(text)) count++
  return count
}

function refuseTooMany(cues: number, file: string): void {
  if (cues > LIMITS.keys) throw fileError(file, `it has ${cues} cues, and the limit is ${LIMITS.keys}`)
}

function timedLines(lines: readonly string[]): number[] {
  const timed: number[] = []
  let inComment = false
  lines.forEach((line, index) => {
    if (!lines[index - 1]) inComment = COMMENT.test(line)
    if (!(inComment ? /^\d+:\d\S*\s*-->/ : TIMES).test(line)) return
    timed.push(index)
    inComment = false
  })
  return timed
}

/** A browser drops such a cue in silence, and its author would never learn why. */
function whyUnreadable(line: string, written: string, isWebVtt: boolean): string | undefined {
  const cue = {} as Cue
  if (!new webvtt.WebVTTCueTimingsAndSettingsParser(line, () => {}).parse(cue, 0)) {
    const example = isWebVtt ? '00:00:01.000 --> 00:00:02.500' : '00:00:01,000 --> 00:00:02,500'
    return `cannot read the times in ${quote(written)}. Write them as ${example}`
  }
  if (cue.endTime >= cue.startTime) return undefined
  return `this subtitle ends before it starts: ${quote(written)}. Put the earlier time first`
}

function subtitleOf({ startTime, endTime, text }: Cue): SubtitleData {
  const [start, end] = [startTime, endTime].map((time) => Math.round(time * 1000))
  const speaker = decodeHTML(text.match(VOICE)?.[1] ?? '')
    .trim()
    .replace(/\s+/g, ' ')
    .normalize()
  return {
    time: start / 1000,
    duration: (end - start) / 1000,
    text: text
      .split(TAG)
      .map((run) => decodeHTML(run))
      .join(''),
    ...(speaker && { speaker }),
  }
}
