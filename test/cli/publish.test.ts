import { readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join, posix } from 'node:path'
import { loadPack } from 'cradl/built'
import { ink } from 'cradl/ink'
import { describe, expect, it } from 'vitest'
import { bytesOf, folderWith, rig, sequence, settled } from '../content/support.js'
import { BUILDERS, filesIn, PAGE, under } from './builders.js'

const meta = { note: 'SECRET' }
const sound = (name) => `ID3 ${name}`
const picture = (name) => `<svg id="${name}"/>`
const keys = [{ time: 0, value: 1, meta }]

const CONTENT = {
  $schema: '/home/SECRET/pack.json',
  version: 1,
  meta,
  levels: { meta: { meta, intro: { sequence: 'intro.json', meta }, backdrop: { image: 'backdrop.svg' } } },
  cutscenes: { talk: { story: 'story.ink', meta } },
  effects: { hit: { sound: 'hit.mp3', meta } },
  languages: { es: { meta, subtitles: { hi: { text: 'Hola' } }, voices: { hi: 'es/hi.mp3' } } },
}
const LOADED = {
  'content.json': `// SECRET\n${bytesOf(CONTENT)}`,
  'story.ink': `// SECRET, as in old.mp3
Hello # id: hi // Was old.mp3
/* Cut:
>>> sound old.mp3 */
Bang # boom: door slam.mp3
TODO: try old.mp3
`,
  'intro.json': sequence({
    meta,
    tracks: [{ binding: 'Hero', property: 'x', keys, meta }],
    cues: [{ time: 0, name: 'go', payload: { meta: 'for the game' }, meta }],
    sounds: [{ time: 0, sound: 'theme.mp3', meta }],
    subtitles: [{ time: 0, duration: 1, text: 'Hi', meta }],
    waits: [{ time: 1, signal: 'go', meta }],
    props: [
      { binding: 'Hero', rig: 'hero.json', meta },
      { binding: 'Robot', rig: 'models/robot.gltf' },
    ],
  }),
  'hero.json': rig('prop', {
    meta,
    parts: [{ name: 'body', image: 'hero.svg', meta }],
    clips: { idle: { duration: 1, tracks: [{ binding: 'body', property: 'x', keys }], meta } },
    states: { idle: { loop: 'idle', meta } },
  }),
  'models/robot.gltf': { buffers: [{ uri: 'data.bin' }], images: [{ uri: '../my%20skin.svg' }], extras: 'robot.blend' },
  'models/data.bin': 'buffer',
  'my skin.svg': picture('skin'),
  'hero.svg': picture('hero'),
  'hit.mp3': sound('hit'),
  'theme.mp3': sound('theme'),
  'door slam.mp3': sound('door'),
  'es/hi.mp3': sound('hola'),
}
const NOT_LOADED = {
  'notes.txt': 'SECRET',
  'drafts/ending.json': sequence({ cues: [{ time: 0, name: 'SECRET' }], sounds: [{ time: 0, sound: 'end.mp3' }] }),
  'drafts/end.mp3': sound('SECRET'),
  'drafts/twist.ink': 'SECRET',
  'old.mp3': sound('SECRET'),
  'backdrop.svg': picture('SECRET'),
  'models/robot.blend': 'SECRET',
}
const rigKinds = ['.gltf']

const project = (more = {}) =>
  folderWith({ ...PAGE, ...under('public/content', { ...LOADED, ...NOT_LOADED, '.story.ink.swp': 'SECRET' }), ...more })
const leaksIn = (root) =>
  Object.entries(filesIn(join(root, 'dist'))).flatMap(([path, text]) => (text.includes('SECRET') ? path : []))

async function open(root) {
  const read = (path) => readFileSync(join(root, 'dist/content', path), 'utf8')
  const pack = await loadPack('app://game/content.json', { readText: read })
  const placeOf = (path) => decodeURIComponent(pack.loader.media.url(path).replace('app://game/', ''))
  return { ...pack, read, placeOf }
}

describe.each(Object.entries(BUILDERS))('a build by %s', (_, build) => {
  it('publishes what the game loads and nothing else, lists the rest, and changes no source', async () => {
    const root = project()
    const before = filesIn(join(root, 'public'))
    const said = await build(root, { rigKinds })
    expect(leaksIn(root)).toEqual([])
    expect(
      Object.keys(filesIn(join(root, 'dist/content'))).filter((path) => !path.startsWith('content.built')),
    ).toEqual([])
    for (const path of [...Object.keys(NOT_LOADED), 'story.ink', '"meta"']) expect(said).toContain(path)
    expect(filesIn(join(root, 'public'))).toEqual(before)

    const { content, loader, read, placeOf } = await open(root)
    expect((await settled(loader.sequence(content.levels.meta.intro.sequence))).value.cues[0].payload).toEqual({
      meta: 'for the game',
    })
    await settled(loader.language('es', content.languages.es))
    for (const path of ['hero.svg', 'hit.mp3', 'theme.mp3', 'door slam.mp3', 'es/hi.mp3'])
      expect(read(placeOf(path))).toBe(LOADED[path])
    const beside = (path) => read(posix.join(placeOf('models/robot.gltf'), '..', path))
    expect([beside('data.bin'), beside('../my skin.svg')]).toEqual(['buffer', picture('skin')])
  })

  it('publishes more when asked, compiled where it can be', async () => {
    const root = project()
    const said = await build(root, { rigKinds, include: ['drafts/*.json', 'old.mp3', 'nowhere'], keepMeta: true })
    const { content, loader, read, placeOf } = await open(root)
    expect(content.meta).toEqual(meta)
    expect((await settled(loader.sequence('drafts/ending.json'))).value.cues[0].name).toBe('SECRET')
    for (const path of ['drafts/end.mp3', 'old.mp3']) expect(read(placeOf(path))).toBe(NOT_LOADED[path])
    expect(leaksIn(root).join()).not.toMatch(/notes|twist|drafts\/ending/)
    expect(said).toContain('matches "nowhere"')
  })

  it("publishes the sounds of a story's directions, from its includes too", async () => {
    const sounds = { 'tale/bell.mp3': sound('bell'), 'tale/steps/mud.mp3': sound('mud'), 'sad song.mp3': sound('sad') }
    const files = {
      'content.json': { version: 1, cutscenes: { a: { story: 'tale/main.ink' } } },
      'tale/main.ink': 'INCLUDE acts/one.ink\nVAR ground = "mud"\n>>> music "../sad song.mp3"\n-> one',
      'tale/acts/one.ink': '== one ==\n>>> sound bell.mp3\n>>> sound steps/{ground}.mp3\n-> END',
    }
    const root = folderWith({ ...PAGE, ...under('public/content', { ...files, ...sounds }) })
    await build(root)
    const { read, placeOf } = await open(root)
    for (const [path, bytes] of Object.entries(sounds)) expect(read(placeOf(path))).toBe(bytes)
  })

  it("keeps a story's voices out of the manifest, and has them once the story is loaded", async () => {
    const ids = ['hi', 'bark_1', 'shared', 'bye', 'script.hello']
    const files = {
      'content.json': {
        version: 1,
        cutscenes: { a: { story: 'a.ink' }, b: { story: 'b.ink' } },
        voices: Object.fromEntries(ids.map((id) => [id, `${id}.mp3`])),
        effects: { wave: { sound: 'bye.mp3' } },
      },
      'a.ink': 'Hi. # id: hi\nWoof. # id: bark_{1}\nBoth. # id: shared',
      'b.ink': 'Both. # id: shared\nBye. # id: bye',
      ...Object.fromEntries(ids.map((id) => [`${id}.mp3`, sound(id)])),
    }
    const root = folderWith({ ...PAGE, ...under('public/content', files) })
    expect(await build(root)).not.toContain('.mp3')
    for (const [story, own] of Object.entries({ 'a.ink': ['hi', 'bark_1', 'shared'], 'b.ink': ['shared', 'bye'] })) {
      const { content, loader, read, placeOf } = await open(root)
      expect(read('content.built.json')).not.toMatch(/hi\.mp3|bark|shared/)
      expect(read(placeOf('bye.mp3'))).toBe(sound('bye'))
      await settled(loader.story(story, ink))
      expect(Object.keys(content.voices)).toEqual(['script.hello', ...own])
      for (const [id, path] of Object.entries(content.voices)) expect(read(placeOf(path))).toBe(sound(id))
    }
  })

  it('no longer publishes a sound that has been deleted', async () => {
    const root = project()
    await build(root, { rigKinds })
    writeFileSync(join(root, 'public/content/content.json'), bytesOf({ ...CONTENT, effects: {} }))
    rmSync(join(root, 'public/content/hit.mp3'))
    await build(root, { rigKinds })
    expect(Object.values(filesIn(join(root, 'dist')))).not.toContain(sound('hit'))
  })
})

describe('a build by Vite', () => {
  it("keeps in place what the game's own code, page or maps name", async () => {
    const own = {
      'ui/logo.svg': picture('logo'),
      'faces/orla.svg': picture('orla'),
      'steps/grass.mp3': sound('grass'),
      'maps/farm.json': { tilesets: [{ image: 'tiles.svg' }], levels: 3 },
      'maps/tiles.svg': picture('tiles'),
      'roof.svg': picture('roof'),
    }
    const root = project({
      ...under('public/content', { ...own, 'bonus.json': sequence() }),
      'public/town.tmj': { image: 'content/roof.svg' },
      'index.html': `<img src="/content/ui/logo.svg">${PAGE['index.html']}`,
      'main.js': `globalThis.urls = (id) => ['content/content.json', 'story.ink', 'bonus.json', 'hero.svg',
        \`content/faces/\${id}.svg\`, 'content/steps/' + id, 'maps/' + id + '.json']`,
    })
    await BUILDERS.Vite(root, { rigKinds })
    const inPlace = Object.keys(filesIn(join(root, 'dist/content'))).filter((path) => !path.startsWith('content.built'))
    expect(inPlace).toEqual([...Object.keys(own), 'hero.svg'].sort())
    expect((await settled((await open(root)).loader.sequence('bonus.json'))).status).toBe('done')
    expect(leaksIn(root)).toEqual([])
  })

  it.each([
    ['loadPack', false],
    ['createLoader', true],
  ])('publishes the sources for a game that calls %s: %s', async (name, published) => {
    const root = project({ 'main.js': `import { ${name} } from 'cradl/content'\nglobalThis.load = ${name}` })
    await BUILDERS.Vite(root, { rigKinds })
    const files = filesIn(join(root, 'dist/content'))
    expect(['intro.json', 'theme.mp3', 'notes.txt'].map((path) => path in files)).toEqual([published, published, false])
  })

  it('leaves out the sources that lie elsewhere in public/, and nothing else there', async () => {
    const content = {
      version: 1,
      cutscenes: { a: { story: '../text/a.ink' } },
      speakers: { A: { portrait: '../robot.glb' } },
    }
    const files = {
      'content/content.json': content,
      'text/a.ink': '// SECRET\nHi',
      'robot.glb': 'glTF',
      'robot.blend': 'SECRET',
      'press kit.psd': '',
    }
    const root = folderWith({ ...PAGE, ...under('public', files) })
    expect(await BUILDERS.Vite(root, { rigKinds: ['.glb'] })).toMatch(/a\.ink.*robot\.blend/s)
    expect(leaksIn(root)).toEqual([])
    expect(Object.keys(filesIn(join(root, 'dist')))).toEqual(expect.arrayContaining(['robot.glb', 'press kit.psd']))
  })

  it("leaves the game's other files alone where the pack lies in public/ itself", async () => {
    const others = {
      'robots.txt': 'Allow',
      'favicon.svg': picture('icon'),
      '.well-known/a': 'a',
      'map.json': { duration: 1 },
    }
    const { 'drafts/ending.json': draft, 'drafts/twist.ink': twist, 'models/robot.blend': blend } = NOT_LOADED
    const root = folderWith({
      ...PAGE,
      ...under('public', {
        ...LOADED,
        ...others,
        'backdrop.svg': picture('map'),
        'a.json': draft,
        'a.ink': twist,
        'a.blend': blend,
      }),
    })
    await BUILDERS.Vite(root, { pack: 'public', rigKinds })
    expect(Object.keys(filesIn(join(root, 'dist')))).toEqual(
      expect.arrayContaining([...Object.keys(others), 'index.html', 'hero.svg']),
    )
    expect(leaksIn(root)).toEqual([])
  })
})
