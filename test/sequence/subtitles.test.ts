import { describe, expect, it } from 'vitest'
import { buildSequence } from '../../src/assets/sequence/build.js'
import { fetchSequence } from '../../src/assets/sequence/fetch.js'
import { inspectSequence } from '../../src/assets/sequence/read.js'
import { parseSubtitles } from '../../src/assets/subtitles/parse.js'
import { loadSequence } from '../../src/sequence/load.js'
import { faultsOf, filesOf, play } from './support.js'

const LINES = [
  { time: 1, duration: 1.5, text: 'Fish & chips,\ncafé 😀' },
  { time: 2.1, duration: 0.2, text: '1 < 2' },
]
const VTT = 'WEBVTT\n\n00:01.000 --> 00:02.500\nFish &amp; chips,\ncafé 😀\n\n00:02.100 --> 00:02.300\n1 &lt; 2\n'
const SRT = '1\n00:00:01,000 --> 00:00:02,500\nFish & chips,\ncafé 😀\n\n2\n00:00:02,100 --> 00:00:02,300\n1 < 2\n'

describe('a subtitle file', () => {
  it.each([
    ['clean', VTT],
    ['with a BOM and CRLF', `\uFEFF${VTT.replaceAll('\n', '\r\n')}\r\n\r\n`],
    ['with headers', VTT.replace('WEBVTT\n', 'WEBVTT - a --> b\nKind: captions\n')],
    [
      'with notes, styles and regions',
      VTT.replace('\n\n', '\n\nNOTE a --> b\n\nSTYLE\n::cue { color: red }\n\nREGION\nid:a\n\n'),
    ],
    [
      'with ids and settings',
      VTT.replace('00:01.000 --> 00:02.500', 'first\n00:01.000 --> 00:02.500 line:0 align:middle'),
    ],
    ['with no blank lines', VTT.replaceAll('\n\n', '\n')],
    ['with a note just before a cue', VTT.replace('\n\n', '\n\nNOTE one\ntwo\n')],
    ['with markup and karaoke', VTT.replace('Fish', '<c.loud><b>Fi</b><00:01.500>sh</c>')],
    ['with entities', VTT.replace('é 😀', '&eacute; &#x1F600;')],
    ['with empty cues', `${VTT}\n00:05.000 --> 00:06.000\n\n00:07.000 --> 00:07.000\nNever\n`],
  ])('in WebVTT, %s', (_name, text) => expect(parseSubtitles(text, 'a.vtt')).toEqual(LINES))

  it.each([
    ['clean', SRT],
    ['with a BOM and CRLF', `\uFEFF${SRT.replaceAll('\n', '\r\n')}\r\n \r\n`],
    ['with no numbers', SRT.replace(/^\d\n/gm, '')],
    ['numbered from 0, with no blank lines', SRT.replace(/^1/, '0').replaceAll('\n\n', '\n')],
    ['with spaces at the end of every line', SRT.replaceAll('\n', ' \n')],
    ['with markup', SRT.replace('Fish', '{\\an8}<font color="#ff0000"><I>Fish</I></font>')],
    [
      'with short times and a place',
      SRT.replace('00:00:01,000 --> 00:00:02,500', '0:00:01 --> 0:00:02.5 X1:40 X2:600'),
    ],
  ])('in SRT, %s', (_name, text) => expect(parseSubtitles(text, 'a.SRT')).toEqual(LINES))

  it('takes a voice for the speaker', () => {
    const text = 'WEBVTT\n\n00:01.000 --> 00:02.000\n<v.loud Rene\u0301e &amp; Bo>line: one</v>'
    expect(parseSubtitles(text, 'a.vtt')).toEqual([{ time: 1, duration: 1, speaker: 'Renée & Bo', text: 'line: one' }])
  })

  it.each([
    ['a.vtt', VTT.replace('02.300', '02.000'), 'a.vtt:7:1: this subtitle ends before it starts'],
    ['a.srt', SRT.replace('02,500', '00,500'), 'a.srt:2:1: this subtitle ends before it starts'],
    ['a.vtt', VTT.replace('01.000', '01,000'), 'a.vtt:3:1: cannot read the times'],
    ['a.srt', SRT.replace('100 -->', '100 ->'), 'a.srt:7:1: cannot read the times'],
    ['a.vtt', SRT, 'a.vtt:1:1: a WebVTT file starts with'],
    ['a.srt', '\n', 'a.srt: the file is empty'],
    ['a.srt', '[Script Info]', 'a.srt: this is not SRT'],
  ])('is refused with its line: %#', (file, text, message) => {
    expect(faultsOf({ subtitles: file }, { [file]: text })).toEqual([
      expect.stringContaining(message.replace(/:\d+:1/, '')),
    ])
    expect(() => parseSubtitles(text, file)).toThrow(message)
  })

  it('is refused at the entry that names it, if it is missing or of another kind', () => {
    expect(faultsOf({ subtitles: 'a.vtt' })).toEqual([
      expect.stringContaining('main.json: subtitles: cannot read "a.vtt"'),
    ])
    expect(faultsOf({ subtitles: 'a.ass' })).toEqual([expect.stringContaining('WebVTT (.vtt) or SRT')])
  })

  it('may run past its sequence, with a warning', () => {
    const { sequence, warnings } = inspectSequence(
      'main.json',
      filesOf({ duration: 2, subtitles: 'a.vtt' }, { 'a.vtt': VTT }),
    )
    expect(sequence.subtitleFiles).toEqual(['a.vtt'])
    expect(warnings.map(({ cause }) => cause)).toEqual([
      expect.stringContaining('a.vtt has one line past the duration'),
    ])
  })
})

it('shows every line that overlaps, in the same array while they last', () => {
  const { at } = play({ subtitles: 'a.vtt' }, { 'a.vtt': VTT })
  const alone = at(1).subtitles
  expect(at(2.4).subtitles).toBe(alone)
  expect(at(2.2).subtitles.map(({ text }) => text)).toEqual(LINES.map(({ text }) => text))
  expect(at(2.2).subtitle.text).toBe('1 < 2')
  expect([at(2.5).subtitle, at(2.5).subtitles]).toEqual([null, []])
})

describe("a language's own file", () => {
  const read = filesOf(
    { sequences: [{ time: 4, sequence: 'parts/talk.json', rate: 2 }] },
    {
      'parts/talk.json': { duration: 8, subtitles: 'talk.vtt' },
      'parts/talk.vtt': VTT,
      'es/talk.srt': '00:00:04,000 --> 00:00:09,000\nHola',
    },
  )
  const spanish = { './parts/talk.vtt': 'es/talk.srt' }
  const textsOf = (sequence) => {
    const pose = sequence.createPose()
    return [4.6, 6, 8].map((time) => {
      pose.sample(time)
      return pose.subtitle?.text
    })
  }

  it('brings its own timings, from source and from a built pack', async () => {
    const built = JSON.parse(JSON.stringify(buildSequence('main.json', read, [{}, spanish])))
    for (const open of [
      (files) => fetchSequence('main.json', async (path) => read(path), files),
      (files) => loadSequence(built, files),
    ]) {
      expect(textsOf(await open(undefined))).toEqual([LINES[0].text, undefined, undefined])
      expect(textsOf(await open(spanish))).toEqual([undefined, 'Hola', undefined])
    }
  })
})

it.each([
  ['as usual', '00:01.000 --> 00:02.000\na\n\n'],
  ['with no times', '-->\n'],
])('refuses more cues than the limit, written %s', (_, cue) => {
  expect(() => parseSubtitles(`WEBVTT\n\n${cue.repeat(250_001)}`, 'a.vtt')).toThrow(
    'a.vtt: it has 250001 cues, and the limit is 250000',
  )
})
