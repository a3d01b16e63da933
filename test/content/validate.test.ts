import fc from 'fast-check'
import { describe, expect, it, vi } from 'vitest'
import { diskSource } from '../../src/adapters/node/disk.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
import { formatFault } from '../../src/assets/fault.js'
import { selectValues } from '../../src/assets/select.js'
import { folderWith, rig, STARTER, sequence, starterFile, track } from './support.js'

const [SOUND, SVG] = [starterFile('sounds/beacon.mp3'), starterFile('ships/kite.svg')]
const pack = (more = {}) => ({ version: 1, levels: {}, ...more })
const withIntro = (path, more = {}) => pack({ levels: { a: { intro: { sequence: path } } }, ...more })

/** Validates the first file, and gives the findings without their lines and columns. */
function validate(files, options = {}) {
  const { faults, warnings } = validateOnDisk([Object.keys(files)[0]], diskSource(folderWith(files)), options)
  const lines = (found) => found.map((fault) => formatFault({ ...fault, line: undefined }))
  return { faults: lines(faults), warnings: lines(warnings) }
}

describe('named files', () => {
  it('are looked for under every key that names one', () => {
    const { faults } = validate({
      'p.json': pack({
        levels: {
          a: {
            intro: { sequence: 'gone' },
            music: 'gone',
            ambience: [{ id: 'a', category: 'Ambience', sound: 'gone' }],
          },
          b: { intro: { sequence: 'in/s.json' } },
        },
        loadouts: { a: { icon: 'gone', visuals: 'gone', cockpit: 'gone' } },
        pilots: { a: { name: 'A', slot: 'Modifier.Pilot', icon: 'gone', visuals: 'gone' } },
        cutscenes: { a: { sequence: 'gone' } },
        effects: { a: { sound: 'gone' } },
        languages: { fr: { voices: { a: 'gone' } } },
      }),
      'in/s.json': sequence({
        sequences: [{ time: 0, sequence: 'gone' }],
        sounds: [{ time: 0, sound: 'gone' }],
        props: [
          { binding: 'A', rig: 'gone' },
          { binding: 'B', rig: '../r.json' },
        ],
      }),
      'r.json': rig('prop', {
        image: 'gone',
        frames: { f: { rect: [0, 0, 1, 1], image: 'gone' } },
        parts: [{ name: 'a', image: 'gone' }],
      }),
    })
    expect(faults).toEqual(Array(17).fill(expect.stringMatching(/: "gone" does not exist$/)))
  })

  it.each([
    ['cockpit', rig('ship'), 'is a ship rig, where a cockpit rig is needed'],
    ['cockpit', sequence(), 'is a sequence, where a cockpit rig is needed'],
    ['cockpit', SVG, 'is an image, where a cockpit rig is needed'],
    ['icon', SOUND, 'is a sound, where an image is needed'],
    ['icon', '<!doctype html><svg></svg>', 'is not an image'],
    ['icon', SVG, 'is an SVG, so its name must end in ".svg"'],
    ['icon', '', 'is empty'],
    ['icon', 'version https://git-lfs.github.com/spec/v1', 'is a Git LFS pointer'],
  ])('must be of the right kind: %s, case %#', (key, content, cause) => {
    const { faults } = validate({
      'p.json': pack({ loadouts: { a: { visuals: 's.json', [key]: 'x' } } }),
      's.json': rig('ship'),
      x: content,
    })
    expect(faults).toEqual([expect.stringContaining(`p.json: loadouts.a.${key}: "x" ${cause}`)])
  })

  it('may be an SVG as a drawing program saves it', () => {
    const saved =
      '\uFEFF<?xml version="1.0"?>\r\n<!-- a > b -->\r\n<!DOCTYPE svg [<!ENTITY a "b">]>\r\n<svg\r\nwidth="1"/>'
    expect(validate({ 'r.json': rig('prop', { image: 'à b.SVG' }), 'à b.SVG': saved }).faults).toEqual([])
  })

  it('must be spelt as on the disk, and are checked all the same', () => {
    expect(
      validate({ 'p.json': withIntro('intros/a.json'), 'Intros/A.json': sequence({ duration: -1 }) }).faults,
    ).toEqual([
      expect.stringContaining('"intros/a.json" differs in letter case from "Intros/A.json"'),
      expect.stringContaining('Intros/A.json: duration:'),
    ])
    expect(validate({ 'p.json': withIntro('\u00e9.json'), 'e\u0301.json': sequence() }).faults).toEqual([
      expect.stringContaining('Unicode form'),
    ])
  })

  it('get the nearest name when misspelt', () => {
    expect(validate({ 'p.json': withIntro('intors/a.json'), 'intros/a.json': sequence() }).faults[0]).toMatch(
      'Did you mean "intros/a.json"?',
    )
  })

  it("may be a host's own rigs, once their ending is named", () => {
    const files = { 'p.json': pack({ loadouts: { a: { visuals: 'a.glb' } } }), 'a.glb': 'glTF\0' }
    expect(validate(files).faults[0]).toMatch('--rig-kind')
    expect(validate(files, { rigKinds: ['.glb'] }).faults).toEqual([])
  })
})

it('lists every fault once, in order, whatever else is wrong', () => {
  const { faults } = validate({
    'p.json': withIntro('a.json', { cutscenes: { a: { sequence: './a.json', skipable: true }, b: null } }),
    'a.json': sequence({
      tracks: [track('Player', 'x'), 7, track('Screen', 'fade')],
      sequences: [{ time: 0, sequence: 'b.json' }],
    }),
    'b.json': '',
  })
  expect(faults.map((fault) => fault.split(': ').slice(0, 2).join(' '))).toEqual([
    'p.json cutscenes.a.skipable',
    'p.json cutscenes.b',
    'a.json tracks[0].binding',
    'a.json tracks[1]',
    'a.json tracks[2].keys[0].value',
    'b.json the file is empty',
  ])
})

it.each([
  [{ version: 1, levles: {} }, 'Did you mean "levels"?'],
  [{ version: 1, duraton: 1 }, 'Did you mean "duration"?'],
  [{ version: 1, kind: 'ship', clips: {} }, '"parts" is missing'],
  [{ version: 1 }, 'this is not a pack'],
  [{ version: 1, content: 'p.json', seconds: 1 }, 'this is a scenario'],
  [[], 'this is not a pack'],
])('tells the kind of %j by its keys', (content, cause) => {
  expect(validate({ 'f.json': content }).faults).toContainEqual(expect.stringContaining(cause))
})

it('checks ids across files', () => {
  const clips = { boost: { duration: 1, tracks: [track('body', 'x')] } }
  const { faults } = validate({
    'p.json': withIntro('a.json', {
      loadouts: { plain: { visuals: 'plain.json' }, fast: { visuals: 'fast.json' } },
      languages: {
        fr: { subtitles: { hello: { text: 'Salut' }, helo: { text: 'Salut' } }, voices: { hial: 'a.mp3' } },
      },
    }),
    'a.json': sequence({
      props: [{ binding: 'Escort', rig: 'fast.json' }],
      clips: [
        ['PlayerProxy', 'boost'],
        ['PlayerProxy', 'bost'],
        ['Escort', 'Boost'],
        ['Door', 'open'],
      ].map(([binding, clip], time) => ({ time, binding, clip })),
      sequences: [{ time: 0, sequence: 'b.json' }],
    }),
    'b.json': sequence({
      subtitles: [{ time: 0, duration: 1, text: 'Hi', id: 'hello' }],
      sounds: [{ time: 0, sound: 'a.mp3', id: 'hail' }],
    }),
    'plain.json': rig('ship'),
    'fast.json': rig('ship', { clips }),
    'a.mp3': SOUND,
  })
  expect(faults).toEqual([
    expect.stringMatching(/languages.fr.subtitles.helo: .* Did you mean "hello"/),
    expect.stringMatching(/languages.fr.voices.hial: .* Did you mean "hail"/),
    expect.stringMatching(/clips\[1\].clip: .* Did you mean "boost"/),
    expect.stringMatching(/clips\[2\].clip: fast.json has no clip "Boost"/),
  ])
})

describe('the files of other tools', () => {
  const OGG = 'OggS\0'
  const MP4 = '\0\0\0\x18ftypisom'
  const sheet = {
    frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } },
    animations: { walk: ['a'] },
    meta: { image: 'a.svg' },
  }

  it('may stand for a rig, and their clips are known', () => {
    const { faults } = validate({
      'p.json': withIntro('a.json', { speakers: { A: { portrait: 'a.svg' }, B: { portrait: 'b.aseprite' } } }),
      'a.json': sequence({
        props: [{ binding: 'Hero', rig: 'hero.json' }],
        clips: [{ time: 0, binding: 'Hero', clip: 'wakl' }],
      }),
      'hero.json': sheet,
      'a.svg': SVG,
      'b.aseprite': '\0',
    })
    expect(faults).toEqual([expect.stringMatching(/"wakl". Did you mean "walk"/), expect.stringContaining('Export')])
  })

  it.each([
    ['hero.json', sheet, 'its picture "a.svg" does not exist'],
    ['a.png', SOUND, 'this is a sound, where an image is needed'],
    ['a.mp4', SVG, 'this is an image, where a video is needed'],
    ['a.aseprite', '\0', 'Export Sprite Sheet'],
    ['a.srt', '1\n00:00:02,000 --> 00:00:01,000\nHi', 'ends before it starts'],
    ['a.ink', 'Hello\n-> nowhere', 'nowhere'],
  ])('are checked when %s is named directly', (name, content, cause) => {
    expect(validate({ [name]: content }).faults).toEqual([expect.stringContaining(cause)])
  })

  it.each([
    ['a.svg', SVG],
    ['a.mp4', MP4],
    ['a.ink', 'Hello'],
  ])('pass when %s is named directly', (name, content) => {
    expect(validate({ [name]: content })).toEqual({ faults: [], warnings: [] })
  })

  it('are subtitles and videos, and the subtitles of each language', () => {
    const { faults } = validate({
      'p.json': withIntro('in/a.json', {
        languages: { es: { files: { 'in/a.vtt': 'es.srt' } }, fr: { files: { 'a.vtt': 'fr.srt' } } },
      }),
      'in/a.json': sequence({ subtitles: 'a.vtt', videos: [{ time: 0, video: ['a.mp4', 'a.webm'] }] }),
      'in/a.vtt': 'WEBVTT\n\n00:00.000 --> 00:01.000\nHi',
      'in/a.mp4': MP4,
      'es.srt': '1\n00:00:02,000 --> 00:00:01,000\nHola',
    })
    expect(faults).toEqual([
      expect.stringMatching(/fr.files\["a.vtt"\]: no sequence .* from "a.vtt"/),
      expect.stringContaining('"fr.srt" does not exist'),
      expect.stringContaining('videos[0].video[1]: "a.webm" does not exist'),
      expect.stringMatching(/^es.srt: this subtitle ends before it starts/),
    ])
  })

  it('get a warning where Ogg is the only format of a sound', () => {
    const effects = { a: { sound: 'a.ogg' }, b: { sound: ['a.ogg', 'a.mp3'] }, c: { sound: ['a.ogg', 'gone.mp3'] } }
    expect(validate({ 'p.json': pack({ effects }), 'a.ogg': OGG, 'a.mp3': SOUND })).toEqual({
      faults: [expect.stringContaining('effects.c.sound[1]: "gone.mp3" does not exist')],
      warnings: [expect.stringContaining('effects.a.sound: Safari before 18.4')],
    })
  })

  it("are stories, whose ids a language may translate, unless they are a host's own kind", () => {
    const files = {
      'p.json': pack({
        cutscenes: { a: { story: 'a.ink', knot: 'dok' } },
        languages: { fr: { subtitles: { hello: { text: 'Salut' }, helo: { text: 'Salut' } } } },
      }),
      'a.ink': '== dock ==\nHello # id: hello\n-> END',
    }
    expect(validate(files).faults).toEqual([
      expect.stringMatching(/no knot "dok". Did you mean "dock"/),
      expect.stringMatching(/no sequence or story .* "helo". Did you mean "hello"/),
    ])
    expect(validate(files, { storyKinds: ['.ink'] }).faults).toEqual([])
  })
})

it('refuses a background cutscene that names the proxy or fades the screen, even through nesting', () => {
  const { faults } = validate({
    'p.json': pack({ cutscenes: { front: { sequence: 'a.json' }, back: { sequence: 'a.json', holds: ['hud'] } } }),
    'a.json': sequence({
      tracks: [track('Screen', 'fade', 0)],
      sequences: [{ time: 0, sequence: 'b.json', bindings: [{ from: 'Ship', to: 'PlayerProxy' }] }],
    }),
    'b.json': sequence({ tracks: [track('Ship', 'x')] }),
  })
  expect(faults).toEqual(
    ['names PlayerProxy', 'fades the screen'].map((deed) => expect.stringContaining(`back.holds: a.json ${deed}`)),
  )
})

it('takes a name in either Unicode form for one name', () => {
  const tracks = [track('Ren\u00e9', 'x'), track('Rene\u0301', 'x')]
  const twice = validate({ 'a.json': sequence({ tracks: [tracks[0], tracks[0]] }) })
  expect(twice.faults).toHaveLength(1)
  expect(validate({ 'a.json': sequence({ tracks }) })).toEqual(twice)
})

it('warns of a name that is not what it looks like, and of none in another script', () => {
  const names = ['Door ', 'Door\u200b', 'Do\u043er', 'Big\u00a0Door', 'Big Door', 'Дверь 2', 'در\u200cها']
  const { faults, warnings } = validate({
    'p.json': pack({ cutscenes: { 'a\u200b': { sequence: 'a.json' } } }),
    'a.json': sequence({ tracks: names.map((name) => track(name, 'x')), cues: [{ time: 0, name: ' go' }] }),
  })
  expect(faults).toEqual([])
  expect(warnings.map((warning) => warning.match(/this is "(.*)", with a character/)[1]).sort()).toEqual(
    ['a\\u200b', 'Door\\u0020', 'Door\\u200b', 'Do\\u043er', 'Big\\u00a0Door', '\\u0020go'].sort(),
  )
})

it('warns of a likely slip that is allowed, but not of a name in a series', () => {
  const { faults, warnings } = validate({
    'p.json': pack({
      levels: {
        a: { intro: { sequence: 'a.json' }, ambience: [{ id: 'a', category: 'Ambiance.Bed', sound: 'a.mp3' }] },
      },
      pilots: { a: { name: 'A', icon: 'a.svg', slot: 'Modifier.Pilto' } },
    }),
    'a.json': sequence({
      tracks: [track('PlayerProxi', 'x'), track('Player2', 'rotaton'), track('Door', 'scaleZ'), track('Door', 'shake')],
    }),
    'a.mp3': SOUND,
    'a.svg': SVG,
  })
  expect(faults).toEqual([])
  expect(warnings).toEqual(
    ['"Ambience.Bed"?', 'only the pilot in "Modifier.Pilot"', '"PlayerProxy"?', '"rotation"?'].map((hint) =>
      expect.stringContaining(hint),
    ),
  )
})

it('never throws, whichever value of a real pack is replaced', () => {
  const places = ['content.json', 'landfall-intro.json', 'cockpits/kite.json', 'ships/kite.json'].flatMap((file) =>
    [1, 2, 3, 4, 5].flatMap((depth) =>
      selectValues(JSON.parse(`${starterFile(file)}`), Array(depth).fill('*').join('.')).map(({ path }) => ({
        file,
        path,
      })),
    ),
  )
  const values = fc.constantFrom<unknown>(
    undefined,
    null,
    true,
    -1,
    1e300,
    '',
    '.',
    '..',
    '\0',
    '\ud800',
    '__proto__',
    'content.json',
    [],
    [null],
    {},
  )
  let refused = 0
  const survives = fc.property(fc.constantFrom(...places), values, ({ file, path }, value) => {
    const data = JSON.parse(`${starterFile(file)}`)
    path.slice(0, -1).reduce((parent, key) => parent[key], data)[path.at(-1)] = value
    if (
      validateOnDisk(['content.json'], diskSource(STARTER, new Map([[file, JSON.stringify(data)]]))).faults.length > 0
    )
      refused++
  })
  fc.assert(survives, { seed: 1, numRuns: 100 })
  expect(refused).toBeGreaterThan(50)
})

describe('a large file', () => {
  it.each([
    [
      'rig',
      rig('prop', { parts: Array(513).fill({ image: 'gone.png' }) }),
      'parts: there are 513 parts, and the limit is 512',
    ],
    [
      'sheet',
      { frames: Array(10_001).fill({ frame: {} }), meta: {} },
      'frames: there are 10001 frames, and the limit is 10000',
    ],
  ])('has one fault when it is a %s past a limit', (_, data, fault) => {
    const scene = sequence({ props: [{ binding: 'A', rig: 'big.json' }] })
    expect(validate({ 's.json': scene, 'big.json': data }).faults).toEqual([`big.json: ${fault}`])
  })

  it('has each path looked up once, and its fault given at every place', () => {
    const source = diskSource(
      folderWith({ 's.json': sequence({ sounds: Array(50).fill({ time: 0, sound: 'a.mp3' }) }), 'a.mp3': SVG }),
    )
    const readStart = vi.fn(source.readStart)
    expect(validateOnDisk(['s.json'], { ...source, readStart }).faults).toHaveLength(50)
    expect(readStart).toHaveBeenCalledTimes(1)
  })
})
