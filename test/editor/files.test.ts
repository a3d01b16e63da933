import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { Compiler } from 'inkjs/full'
import { PNG } from 'pngjs'
import { describe, expect, it } from 'vitest'
import { INTRO, openEditor } from './session.js'

const png = (width, shade = 0) => {
  const picture = new PNG({ width, height: 8 })
  picture.data.fill(shade)
  return PNG.sync.write(picture)
}
const SHEET = JSON.stringify({
  frames: { a: { frame: { x: 0, y: 0, w: 8, h: 8 } }, b: { frame: { x: 8, y: 0, w: 8, h: 8 } } },
  animations: { 'walk-left': ['a'], 'walk-right': ['b'], idle: ['a'] },
  meta: { image: 'hero.png', size: { w: 16, h: 8 } },
})
const SRT = '\uFEFF1\r\n00:00:01,000 --> 00:00:09,000\r\nÇa va?\r\n'
const MP3 = readFileSync('src/apps/cli/starter/sounds/beacon.mp3')
const EMPTY = { [INTRO]: { version: 1, duration: 6 } }
const drop = (editor, files) =>
  editor.importFiles(Object.entries(files).map(([name, bytes]) => new File([bytes], name)))

describe('bringing files in', () => {
  it('copies each kind byte for byte, and puts it on the timeline', async () => {
    const editor = await openEditor(EMPTY)
    editor.seek(2)
    await drop(editor, {
      'hero.png': png(16),
      'hero.json': SHEET,
      'cloche #1 é.mp3': MP3,
      'lines.srt': SRT,
      'talk.ink': 'INCLUDE more.ink\n== dock ==\nHello\n-> END',
      'more.ink': '== more ==\nMore\n-> END',
    })
    await editor.add('paths', 0, { Binding: 'Hero' })
    expect(editor.dataOf()).toMatchObject({
      duration: 9,
      props: [{ binding: 'Hero', rig: 'art/hero.json' }],
      sounds: [{ time: 2, sound: 'sounds/cloche #1 é.mp3' }],
      subtitles: 'subtitles/lines.srt',
      waits: [{ time: 2, story: 'stories/talk.ink', knot: 'dock' }],
      paths: [{ binding: 'Hero', walk: { left: 'walk-left', right: 'walk-right' }, idle: 'idle' }],
    })
    expect([editor.onDisk('subtitles/lines.srt'), await editor.savedFaults()]).toEqual([SRT, []])
  })

  it('never writes over a file, keeps a sheet with its own picture, and copies nothing twice', async () => {
    const editor = await openEditor(EMPTY)
    for (const shade of [1, 2, 2]) await drop(editor, { 'hero.png': png(16, shade), 'hero.json': SHEET })
    await drop(editor, { 'HERO.png': png(16, 3) })
    const art = join(editor.folder, 'art')
    expect(readdirSync(art, { recursive: true }).sort()).toEqual([
      'HERO-2.png',
      'hero-2',
      'hero-2/hero.json',
      'hero-2/hero.png',
      'hero.json',
      'hero.png',
    ])
    expect([readFileSync(join(art, 'hero.png')), readFileSync(join(art, 'hero-2/hero.png'))]).toEqual([
      png(16, 1),
      png(16, 2),
    ])
  })

  it('says why it refuses a file, copies nothing of it, and takes the rest', async () => {
    const editor = await openEditor(EMPTY)
    const before = editor.files.value
    const refused = {
      'song.png': [MP3, 'is a sound, where an image is needed'],
      'empty.mp3': ['', 'is empty'],
      'film.mp4': ['not a film', 'is not a video'],
      'huge.png': [Buffer.concat([png(1), Buffer.alloc(32 * 2 ** 20)]), 'is larger than the limit of 32 MB'],
      'hero.json': [SHEET, 'cannot be used, or came without the files that it names'],
      'hero.aseprite': ['x', 'is Aseprite’s own file'],
      'old.srt': [Buffer.from(SRT.slice(1), 'latin1'), 'cannot be read'],
      'notes.vtt': ['WEBVTT', 'has no timed line'],
      'package.json': ['{ "name": "x" }', 'is not a sprite sheet'],
      'run.js': ['alert(1)', 'is not a picture'],
      '.hidden.png': [png(1), 'has a name that is hidden'],
    }
    await drop(editor, {
      ...Object.fromEntries(Object.entries(refused).map(([name, [bytes]]) => [name, bytes])),
      'good.png': png(4),
    })
    for (const [name, [, cause]] of Object.entries(refused))
      expect(editor.notice.value.text).toContain(`${name} ${cause}`)
    expect(editor.files.value.filter((path) => !before.includes(path))).toEqual(['art/good.png'])
  })

  it("keeps a sequence's own subtitles, and gives a second file to the chosen language", async () => {
    const editor = await openEditor({
      [INTRO]: { version: 1, duration: 6, subtitles: [{ time: 0, duration: 1, text: 'Mine' }] },
    })
    await drop(editor, { 'en.srt': SRT })
    expect([editor.dataOf().subtitles.length, editor.notice.value.text]).toEqual([
      1,
      expect.stringContaining('of its own'),
    ])
    editor.selectAll()
    editor.deleteSelection()
    await drop(editor, { 'en.srt': SRT })
    await editor.answering({ Id: 'es' }, editor.addLanguage)
    await drop(editor, { 'es.srt': SRT })
    expect(editor.dataOf('content.json').languages.es).toEqual({ files: { 'subtitles/en.srt': 'subtitles/es.srt' } })
  })
})

describe('renaming and deleting', () => {
  const PACK = `{
  "version": 1,
  "levels": {
    "first": { "intro": { "sequence": "${INTRO}" } }, // comes first
    "second": {}
  },
  "cutscenes": { "door": { "sequence": "scenes/door.json", "holds": [] }, "talk": { "story": "story.ink" } },
  "speakers": { "Mara": { "portrait": "pilots/noor.json" } },
  "languages": { "es": { "speakers": { "Mara": "María" } } }
}`
  const STORY =
    '\uFEFFMara: Hello, Mara: you. # play: door\r\nTamara: No. # play: doorway\r\n* [Go] Mara: Yes\r\n- Psst # speaker: Mara\r\n-> END\r\n'
  const gate = (rig) => ({ props: [{ binding: 'Gate', rig }], cameras: [{ binding: 'Eye', lookAt: 'Gate' }] })
  const FILES = {
    'content.json': PACK.replace('"talk"', '"doorway": { "sequence": "scenes/door.json", "holds": [] }, "talk"'),
    'story.ink': STORY,
    'a.vtt': 'WEBVTT\n\n00:01.000 --> 00:02.000\n<v Mara>Mara here',
    [INTRO]: {
      version: 1,
      duration: 6,
      ...gate('props/gate.json'),
      subtitles: [{ time: 0, duration: 1, speaker: 'Mara', text: 'Mara' }],
    },
    'scenes/door.json': { version: 1, duration: 3, ...gate('../props/gate.json'), meta: '../props/gate.json' },
  }

  it('renames a level, a cutscene and a speaker where they stand, and whatever names them follows', async () => {
    const editor = await openEditor(FILES)
    await editor.answering({ Id: 'opening' }, () => editor.renameEntry('levels', 'first'))
    await editor.answering({ Id: 'gate' }, () => editor.renameEntry('cutscenes', 'door'))
    await editor.answering({ Name: 'Zoë' }, () => editor.renameEntry('speakers', 'Mara'))
    expect(await editor.savedFaults()).toEqual([])
    expect(editor.dataOf('content.json').renamed).toEqual({ first: 'opening', door: 'gate' })
    expect(editor.onDisk('content.json').replace(/,\s*"renamed": \{[^}]*\}/, '')).toBe(
      FILES['content.json'].replace('"first"', '"opening"').replace('"door"', '"gate"').replaceAll('"Mara"', '"Zoë"'),
    )
    expect(editor.onDisk('story.ink')).toBe(
      '\uFEFFZoë: Hello, Mara: you. # play: gate\r\nTamara: No. # play: doorway\r\n* [Go] Zoë: Yes\r\n- Psst # speaker: Zoë\r\n-> END\r\n',
    )
    expect([editor.onDisk('a.vtt').endsWith('<v Zoë>Mara here'), editor.dataOf().subtitles[0]]).toMatchObject([
      true,
      { speaker: 'Zoë', text: 'Mara' },
    ])
  })

  it('follows a speaker and a cutscene into a compiled story', async () => {
    const compile = (source) => new Compiler(source).Compile().ToJson()
    const editor = await openEditor({ ...FILES, 'built.json': compile(STORY.slice(1)) })
    await editor.answering({ Id: 'gate' }, () => editor.renameEntry('cutscenes', 'door'))
    await editor.answering({ Name: 'Zoë' }, () => editor.renameEntry('speakers', 'Mara'))
    expect(editor.textOf('built.json')).toBe(compile(editor.textOf('story.ink').slice(1)))
  })

  it('renames a rig in every file that names it, and Undo takes all of it back, even after a save', async () => {
    const editor = await openEditor(FILES)
    const rig = editor.onDisk('props/gate.json')
    await editor.answering({ Name: 'portal' }, () => editor.renameFile('props/gate.json'))
    expect(await editor.savedFaults()).toEqual([])
    expect([editor.onDisk('props/portal.json'), existsSync(join(editor.folder, 'props/gate.json'))]).toEqual([
      rig,
      false,
    ])
    expect(editor.dataOf('scenes/door.json')).toMatchObject({
      props: [{ rig: '../props/portal.json' }],
      meta: '../props/gate.json',
    })
    editor.travel('undo')
    expect([await editor.savedFaults(), editor.onDisk('props/gate.json')]).toEqual([[], rig])
  })

  it('deletes each kind with nothing left dangling, and no file destroyed', async () => {
    const editor = await openEditor(FILES)
    const [gone, trash] = [
      ['props/gate.json', 'props/gate.svg', 'pilots/noor.json'],
      join(editor.folder, '.cradl-trash'),
    ]
    const texts = gone.map(editor.onDisk)
    await editor.answering({}, () => editor.deleteFile('props/gate.svg'))
    expect(editor.notice.value.text).toContain('is needed by props/gate.json')
    for (const path of gone) {
      await editor.answering({}, () => editor.deleteFile(path))
      expect(await editor.savedFaults()).toEqual([])
    }
    expect(editor.dataOf()).toMatchObject({ props: [], cameras: [{ binding: 'Eye' }] })
    const kept = readdirSync(trash, { recursive: true }).filter((path) => path.includes('/'))
    expect(kept.map((path) => readFileSync(join(trash, path), 'utf8')).sort()).toEqual(texts.sort())

    for (const [section, id] of Object.entries({ cutscenes: 'door', speakers: 'Mara', levels: 'first' }))
      await editor.answering({}, () => editor.deleteEntry(section, id))
    expect([await editor.savedFaults(), editor.onDisk('story.ink')]).toEqual([[], STORY.replace(' # play: door', '')])
    expect(editor.onDisk('content.json')).not.toMatch(/"door"|Mara|"first"/)
    expect(existsSync(join(editor.folder, INTRO))).toBe(true)
  })

  it('deletes no file that changed on disk, nor any while another cannot be saved', async () => {
    const editor = await openEditor(FILES)
    await editor.answering({}, () => editor.deleteFile('props/gate.json'))
    await editor.answering({}, () => editor.deleteFile('a.vtt'))
    writeFileSync(join(editor.folder, 'a.vtt'), 'theirs')
    writeFileSync(join(editor.folder, INTRO), `${editor.onDisk(INTRO)} `)
    await editor.save()
    expect(existsSync(join(editor.folder, 'props/gate.json'))).toBe(true)
    editor.workspace.keepMine(editor.documentAt(INTRO))
    await editor.save()
    expect(editor.onDisk('a.vtt')).toBe('theirs')
  })
})

it('makes a conversation, a speaker, a rig, a ship and a translation that are valid', async () => {
  const editor = await openEditor({
    [INTRO]: { version: 1, duration: 6, subtitles: [{ time: 0, duration: 1, text: 'Hello' }] },
  })
  await drop(editor, { 'hero.png': png(16), 'hero.json': SHEET })
  await editor.answering({ Id: 'dock', Plays: 'A new conversation' }, editor.addCutscene)
  await editor.answering({ Name: 'hull', From: 'art/hero.json', 'For a': 'ship' }, editor.addRig)
  await editor.answering({ Id: 'hero', Rig: 'art/hull.json' }, () => editor.addWearer('loadouts'))
  await editor.answering({ Name: 'Mara', Portrait: 'art/hero.png' }, editor.addSpeaker)
  await editor.answering({ Id: 'es' }, editor.addLanguage)
  editor.translate(
    editor.lines.value.find(({ text }) => text === 'Hello'),
    'es',
    'Hola',
  )
  for (const [text, words] of Object.entries({ 'Not yet.': 'Aún no.', 'It has waited this long.': 'Ha esperado.' })) {
    editor.translate(
      editor.lines.value.find((line) => line.text === text),
      'es',
      words,
    )
  }
  expect(editor.textOf('story.ink')).toMatch(
    /\+ \[Not yet. # id: \w+\]\n {2}Noor: It has waited this long. # mood: sad # id: \w+\n/,
  )
  expect(await editor.savedFaults()).toEqual([])
  expect(editor.dataOf('content.json')).toMatchObject({
    cutscenes: { dock: { story: 'dock.ink', knot: 'start' } },
    loadouts: { hero: { visuals: 'art/hull.json' } },
    speakers: { Mara: { portrait: 'art/hero.png' } },
    languages: { es: { subtitles: { [editor.dataOf().subtitles[0].id]: { text: 'Hola' } } } },
  })
})
