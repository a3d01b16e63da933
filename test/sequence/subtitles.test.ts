import { describe, expect, it } from 'vitest'
import { buildSequence } from '../../src/assets/sequence/build.js'
import { fetchSequence } from '../../src/assets/sequence/fetch.js'
import { inspectSequence } from '../../src/assets/sequence/read.js'
import { parseSubtitles, readSubtitles } from '../../src/assets/subtitles/parse.js'
import { parseMarkup } from '../../src/common/markup.js'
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
    ['with classes and karaoke', VTT.replace('Fish', '<c.loud><u>Fi</u><00:01.500>sh</c>')],
    [
      'with a blank line after the times, and one inside a cue',
      VTT.replace('500\n', '500\n\n').replace(',\n', ',\n\n'),
    ],
    ['with a note between cues, and a bare "<"', VTT.replace('😀\n', '😀\n\nNOTE one\ntwo\n').replace('&lt;', '<')],
    ['with entities', VTT.replace('é 😀', '&eacute; &#x1F600;')],
    ['with empty cues', `${VTT}\n00:05.000 --> 00:06.000\n\n00:07.000 --> 00:07.000\nNever\n`],
  ])('in WebVTT, %s', (_name, text) => expect(parseSubtitles(text, 'a.vtt')).toEqual(LINES))

  it.each([
    ['clean', SRT],
    ['with a BOM and CRLF', `\uFEFF${SRT.replaceAll('\n', '\r\n')}\r\n \r\n`],
    ['with no numbers', SRT.replace(/^\d\n/gm, '')],
    ['numbered from 0, with no blank lines', SRT.replace(/^1/, '0').replaceAll('\n\n', '\n')],
    ['with spaces at the end of every line', SRT.replaceAll('\n', ' \n')],
    ['with a place and a font', SRT.replace('Fish', '{\\an8}<font face="Arial">Fish</font></i>')],
    ['with two CRs at each end', SRT.replaceAll('\n', '\r\r\n')],
    ['with a blank line after the times', SRT.replace(/(-->.*)/g, '$1\n')],
    ['with a blank line inside a cue', SRT.replace('chips,\n', 'chips,\n\n')],
    ['with every line end doubled', SRT.replaceAll('\n', '\n\n')],
    ['with text on the line of its times', SRT.replace(/(-->.*)\n/g, '$1 ')],
    ['with the end mark of DOS', `${SRT}\x1a`],
    ['joined from two files', SRT.replace('\n2\n', '\n\uFEFF1\n')],
    ...['<br>', '<BR />', '<br/>\n', '\\N'].map((end) => [`with ${end}`, SRT.replace('chips,\n', `chips,${end}`)]),
    [
      'with short times and a place',
      SRT.replace('00:00:01,000 --> 00:00:02,500', '0:00:01 --> 0:00:02.5 X1:40 X2:600'),
    ],
  ])('in SRT, %s', (_name, text) => expect(parseSubtitles(text, 'a.SRT')).toEqual(LINES))

  it('takes a voice for the speaker', () => {
    const text = 'WEBVTT\n\n00:01.000 --> 00:02.000\n<v.loud Rene\u0301e &amp; Bo>line: one</v>'
    expect(parseSubtitles(text, 'a.vtt')).toEqual([{ time: 1, duration: 1, speaker: 'Renée & Bo', text: 'line: one' }])
  })

  const cueOf = (text, file = 'a.vtt') =>
    parseSubtitles(`${file === 'a.vtt' ? 'WEBVTT\n\n' : ''}00:00:01.000 --> 00:00:02.000\n${text}`, file)

  it.each(['<v Ana>Who?\n<v Bo>Me,\nof course.', '- <v Ana>Who?</v>\n- <v Bo>Me,</v>\n<v Bo>of course.</v>'])(
    'gives each voice of a cue its own line: %j',
    (text) => {
      expect(cueOf(text)).toEqual([
        { time: 1, duration: 1, speaker: 'Ana', text: 'Who?' },
        { time: 1, duration: 1, speaker: 'Bo', text: 'Me,\nof course.' },
      ])
    },
  )

  it.each([
    ['a.vtt', '<ruby>漢<rt>かん</rt>字<rt>じ</ruby>!', '漢字!', ['ruby かん', 'ruby じ']],
    ['a.vtt', '<b.loud>Run</b> <wave>now</wave>', 'Run now', ['b', 'wave']],
    ['a.srt', '<font color="#ff0000"><I>Run', 'Run', ['color #ff0000', 'i']],
    ['a.srt', '<sighs> I <3 you --> a > b', '<sighs> I <3 you --> a > b', []],
    ['a.vtt', 'Type &lt;b&gt;', 'Type <\u2060b>', []],
  ])('keeps the styles of %s, and all other text: %s', (file, written, text, styles) => {
    const { spans, ...rest } = parseMarkup(cueOf(written, file)[0].text)
    expect([rest, spans.map(({ style, value = '' }) => `${style} ${value}`.trim())]).toEqual([
      { text, faults: [] },
      styles,
    ])
  })

  it.each(['\n\n', '\n'])('tells a line that is a number from the number of a cue', (gap) => {
    const cues = ['3', '2', '1', 'Go'].map((text, at) => `${at + 1}\n00:00:0${at},000 --> 00:00:0${at},500\n${text}`)
    expect(parseSubtitles(cues.join(gap), 'a.srt').map(({ text }) => text)).toEqual(['3', '2', '1', 'Go'])
  })

  it('warns of a cue that has lost its times', () => {
    const { warnings } = readSubtitles(SRT.replace(/.*100 -->.*\n/, ''), 'a.srt')
    expect(warnings).toMatchObject([{ line: 6, cause: expect.stringContaining('has no times') }])
  })

  it('warns of text that can never show', () => {
    const { warnings } = readSubtitles(`A title\n\n${SRT.replace('02,300', '02,100')}`, 'a.srt')
    expect(warnings).toMatchObject([
      { line: 1, cause: expect.stringContaining('before any times') },
      { line: 9, cause: expect.stringContaining('ends as it starts') },
    ])
  })

  it.each([
    ['a.vtt', VTT.replace('02.300', '02.000'), 'a.vtt:7:1: this subtitle ends before it starts'],
    ['a.srt', SRT.replace('02,500', '00,500'), 'a.srt:2:1: this subtitle ends before it starts'],
    ['a.vtt', VTT.replace('01.000', '01,000'), 'a.vtt:3:1: cannot read the times'],
    ['a.srt', SRT.replace('100 -->', '100 ->'), 'a.srt:7:1: cannot read the times'],
    ...['100 -- >', '100 --&gt;', '100', '100 ⟶'].map((arrow) => [
      'a.srt',
      SRT.replace('100 -->', arrow),
      'a.srt:7:1: cannot read the times',
    ]),
    ['a.srt', SRT.replace(/.*100 -->.*/, (times) => times.replaceAll(':', ': ')), 'a.srt:7:1: cannot read the times'],
    ['a.srt', SRT.replace(/.*100 -->.*/, (times) => times.replaceAll(':', '：')), 'a.srt:7:1: cannot read the times'],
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
  ['with no start', '--> 0:01\n'],
])('refuses more cues than the limit, written %s', (_, cue) => {
  expect(() => parseSubtitles(`WEBVTT\n\n${cue.repeat(250_001)}`, 'a.vtt')).toThrow(
    'a.vtt: it has 250001 cues, and the limit is 250000',
  )
})
