const TIMES = /^\s*\d+:\d+:\d+[^>]*>/
const TIME = /(\d+):(\d\d?):(\d\d?)(?:[,.](\d{1,3}))?/g
/** Such as `{\an8}`, which SRT borrows from SubStation Alpha. */
const OVERRIDE = /\{\\[^{}]*\}/g
/** Unlike WebVTT, SRT has no escapes, so a "<" that opens no tag is text. */
const LONE_BRACKET = /<(?!\/?[a-z][^<>]*>)/gi

/** Respells the lines of an SRT file as WebVTT, which was made from it. Each keeps its place. */
export function srtAsWebVtt(lines: readonly string[]): string[] {
  const isTimes = (index: number): boolean => TIMES.test(lines[index] ?? '')
  return lines.map((line, index) => {
    if (isTimes(index)) return line.replace(TIME, padTime)
    if (!line.trim() || (/^\s*\d+\s*$/.test(line) && isTimes(index + 1))) return ''
    // A mistyped line of times stays as it is, to be reported.
    if (/\d:\d.*-->|-->.*\d:\d/.test(line)) return line
    return line.trimEnd().replace(OVERRIDE, '<c>').replace(LONE_BRACKET, '&lt;').replaceAll('-->', '--&gt;')
  })
}

function padTime(_whole: string, hours: string, minutes: string, seconds: string, fraction = ''): string {
  return `${hours}:${minutes.padStart(2, '0')}:${seconds.padStart(2, '0')}.${fraction.padEnd(3, '0')}`
}
