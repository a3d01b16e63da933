// WebVTT was made from SRT, so these respell the parts of an SRT cue as those of one in WebVTT.

const TIME = /(\d+):(\d\d?):(\d\d?)(?:[,.](\d{1,3}))?/g
/** Such as `{\an8}`, which SRT borrows from SubStation Alpha. */
const OVERRIDE = /\{\\[^{}]*\}/g
/** Some editors write `{i}` for `<i>`. */
const BRACED_TAG = /\{(\/?[biu])\}/g

export function srtTimes(line: string): string {
  return line.replace(TIME, padTime)
}

export function srtText(text: string): string {
  return text.replace(OVERRIDE, '').replace(BRACED_TAG, '<$1>').replaceAll('\\N', '\n')
}

function padTime(_whole: string, hours: string, minutes: string, seconds: string, fraction = ''): string {
  return `${hours}:${minutes.padStart(2, '0')}:${seconds.padStart(2, '0')}.${fraction.padEnd(3, '0')}`
}
