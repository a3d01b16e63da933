import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { chromium, type Page } from '@playwright/test'
import { readText } from '../../src/adapters/node/files.js'
import { ContentError } from '../../src/assets/fault.js'
import { parseSubtitles } from '../../src/assets/subtitles/parse.js'
import { parseMarkup } from '../../src/common/markup.js'
import { chromiumLaunchOptions } from '../../test/browser/chromium.js'
import { filesIn, type Result } from './result.js'

type Line = [startMs: number, endMs: number, speaker: string, text: string]

/** Chromium reads no SRT, so it is given the file with WebVTT's header and decimal points. */
function asWebVtt(file: string): Buffer {
  if (/\.vtt$/i.test(file)) return readFileSync(file)
  return Buffer.from(`WEBVTT\n\n${readText(file).replace(/(:\d\d),(\d{3})/g, '$1.$2')}`)
}

function chromiumLines(page: Page, file: string): Promise<Line[]> {
  return page.evaluate(async (base64) => {
    const element = document.createElement('track')
    document.body.appendChild(document.createElement('video')).append(element)
    await new Promise((resolve) => {
      element.onload = resolve
      element.onerror = resolve
      element.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]))
      element.track.mode = 'hidden'
    })
    return Array.from(element.track.cues ?? [], (cue): Line => {
      const html = (cue as VTTCue).getCueAsHTML()
      const speaker = html.querySelector('[title]')?.getAttribute('title') ?? ''
      // Spaces at the ends never show, and our reader drops them.
      return [Math.round(cue.startTime * 1000), Math.round(cue.endTime * 1000), speaker, html.textContent.trim()]
    }).filter(([start, end, , text]) => end > start && text)
  }, asWebVtt(file).toString('base64'))
}

function compare(file: string, theirs: readonly Line[]): Result {
  try {
    const ours = parseSubtitles(readText(file), file).map(({ time, duration, speaker = '', text }): Line => {
      return [Math.round(time * 1000), Math.round((time + duration) * 1000), speaker, parseMarkup(text).text]
    })
    const pairs = Array.from({ length: Math.max(ours.length, theirs.length) }, (_, index) =>
      [ours[index], theirs[index]].map((line) => JSON.stringify(line ?? null)),
    )
    const wrong = pairs.filter(([a, b]) => a !== b).map(([a, b]) => `\n       ours ${a}, Chromium's ${b}`)
    const line = `${file}: ${pairs.length - wrong.length} of ${pairs.length} cues as in Chromium's <track>`
    return { passed: theirs.length > 0 && wrong.length === 0, line: line + wrong.join('') }
  } catch (error) {
    if (error instanceof ContentError) return { passed: false, line: error.message }
    throw error
  }
}

export async function check(folder: string): Promise<Result[]> {
  const files = filesIn(join(folder, 'subtitles'), /\.(vtt|srt)$/i)
  if (files.length === 0) return []
  const browser = await chromium.launch(chromiumLaunchOptions())
  try {
    const page = await browser.newPage()
    const results: Result[] = []
    for (const file of files) results.push(compare(file, await chromiumLines(page, file)))
    return results
  } finally {
    await browser.close()
  }
}
