import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { conversations, createCradl } from 'cradl'
import { loadPack } from 'cradl/built'
import * as source from 'cradl/content'
import { ink } from 'cradl/ink'
import { describe, expect, it, vi } from 'vitest'
import { pathIn } from '../../src/adapters/node/folder.js'
import { bytesOf, folderWith, rig, sequence, serve, settled } from '../content/support.js'
import { BUILDERS, PAGE, under } from './builders.js'

/** Every file of a pack says which release it is of. */
const release = (name, story = 'story.ink') => ({
  'content.json': {
    version: 1,
    levels: {},
    cutscenes: { talk: { story }, door: { sequence: 'door.json' }, [name]: { sequence: 'door.json' } },
    voices: { hi: 'own.mp3' },
    languages: { es: { subtitles: { hi: { text: name } }, voices: { hi: 'hi.mp3' } } },
  },
  [story]: `Hi # id: hi\n== ${name} ==\nHello\n-> END`,
  'door.json': sequence({ cues: [{ time: 0, name }], props: [{ binding: 'Door', rig: 'rig.json' }] }),
  'rig.json': rig('prop', { parts: [{ name, image: 'door.svg' }] }),
  'door.svg': `<svg id="${name}"/>`,
  'hi.mp3': `ID3 ${name}`,
  'own.mp3': `ID3 own ${name}`,
})

/** A site behind a cache that keeps whatever it is sent for good, and asks again only when a request tells it to. */
async function siteOf(folder, { obeys = true } = {}) {
  const kept = new Map()
  const url = await serve((request, response, asked) => {
    const file = join(folder, pathIn(asked, '/'))
    const fresh = obeys && /no-cache|max-age=0/.test(request.headers['cache-control'] ?? '')
    if (fresh || !kept.has(request.url)) kept.set(request.url, existsSync(file) && readFileSync(file))
    response.writeHead(kept.get(request.url) ? 200 : 404).end(kept.get(request.url) || undefined)
  })
  return `${url}content/content.json`
}

async function openGame(url, entry = { loadPack }) {
  const { content, loader } = await entry.loadPack(url)
  const fetched = (file) =>
    fetch(file).then((response) => (response.ok ? response.text() : Promise.reject(new Error('no'))))
  for (const kind of ['image', 'sound'] as const)
    loader.media.provide(kind, (file) => ({ value: fetched(file), release() {} }))
  const value = async (load) => (await settled(load)).value ?? expect.unreachable(load.error)
  const releaseIn = (text) => /old|new/.exec(text)[0]
  const asks = {
    story: async () => ((await value(loader.story(content.cutscenes.talk.story, ink))).hasKnot('old') ? 'old' : 'new'),
    sequence: async () => (await value(loader.sequence('door.json'))).cues[0].name,
    async rig() {
      const { definition, images } = await value(loader.rig('rig.json', 'prop'))
      return [...new Set([definition.parts[0].name, releaseIn(images.get('door.svg'))])].join(' with ')
    },
    language: async () => (await value(loader.language('es', content.languages.es))).subtitles.hi.text,
    ownVoice: async () => releaseIn(await value(loader.sound(content.voices.hi))),
    voice: async () => releaseIn(await value(loader.sound('hi.mp3'))),
  }
  async function all() {
    const releases = []
    for (const ask of Object.values(asks)) releases.push(await ask())
    return [...new Set(releases)]
  }
  return { content, loader, ...asks, all }
}

function edit(root, files) {
  for (const [path, file] of Object.entries(files)) writeFileSync(join(root, 'public/content', path), bytesOf(file))
}

describe.each(Object.entries(BUILDERS))('a deploy built by %s', (_, build) => {
  async function deployed(options = {}) {
    const root = folderWith({ ...PAGE, ...under('public/content', release('old')) })
    await build(root)
    async function deploy(files = release('new')) {
      edit(root, files)
      await build(root)
    }
    return { root, url: await siteOf(join(root, 'dist'), options), deploy }
  }

  it.each([true, false])('leaves an open game working (the cache obeys requests: %s)', async (obeys) => {
    const { url, deploy } = await deployed({ obeys })
    const game = await openGame(url)
    await deploy()
    expect(await game.all()).toEqual(['new'])
    expect(Object.keys(game.content.cutscenes).sort()).toEqual(['door', 'new', 'old', 'talk'])
  })

  it('gives the next visit nothing of the last build from a cache', async () => {
    const { url, deploy } = await deployed()
    expect(await (await openGame(url)).all()).toEqual(['old'])
    await deploy()
    expect(await (await openGame(url)).all()).toEqual(['new'])
  })

  it("never draws one build's rig with another's picture, and finds the voices of a language in use", async () => {
    const { root, url, deploy } = await deployed()
    const game = await openGame(url)
    await game.language()
    const { rigs } = JSON.parse(readFileSync(join(root, 'dist/content/content.built.json'), 'utf8'))
    await fetch(new URL(rigs['rig.json'], url))
    await deploy()
    expect([await game.rig(), await game.voice()]).toEqual(['new', 'new'])
  })

  it('finds the voices of a story that it had loaded before', async () => {
    const { url, deploy } = await deployed()
    const game = await openGame(url)
    await game.story()
    await deploy()
    expect(await game.ownVoice()).toBe('new')
  })

  it('follows a story that was renamed', async () => {
    const { root, url, deploy } = await deployed()
    const game = await openGame(url)
    rmSync(join(root, 'public/content/story.ink'))
    await deploy(release('new', 'tale.ink'))
    expect(await game.story()).toBe('new')
  })

  describe('that moves knots', () => {
    const pack = (gate, more = {}) => ({
      version: 1,
      cutscenes: { dock: { story: 'story.ink', knot: 'dock' }, gate, other: { story: 'other.ink' }, ...more },
    })
    const knot = (name, text) => `== ${name}\n${text}\n-> END\n`
    const before = {
      'content.json': pack({ story: 'story.ink', knot: 'gate' }),
      'story.ink': knot('dock', 'Dock.') + knot('gate', 'Gate.'),
      'other.ink': 'Other.',
    }

    async function openWith(files) {
      const root = folderWith({ ...PAGE, ...under('public/content', files) })
      await build(root)
      const cradl = createCradl(await loadPack(await siteOf(join(root, 'dist')))).use(conversations(ink))
      cradl.on('problem', ({ message }) => expect.unreachable(message))
      async function firstLineOf(id) {
        const playback = cradl.play(id)
        await vi.waitFor(() => expect(cradl.tick(0.01) ?? cradl.dialogue ?? playback.outcome).toBeTruthy(), 5000)
        const text = cradl.dialogue?.text
        cradl.skip()
        for (let ticks = 0; ticks < 100 && !playback.outcome; ticks++) cradl.tick(0.1)
        return text
      }
      async function deploy(changed) {
        edit(root, changed)
        await build(root)
      }
      return { firstLineOf, deploy }
    }

    it('plays a cutscene whose knot was renamed, or has changed names with another', async () => {
      const game = await openWith(before)
      await game.deploy({
        'content.json': pack({ story: 'story.ink', knot: 'dock' }, { dock: { story: 'story.ink', knot: 'quay' } }),
        'story.ink': knot('quay', 'Dock.') + knot('dock', 'Gate.'),
      })
      expect([await game.firstLineOf('gate'), await game.firstLineOf('dock')]).toEqual(['Gate.', 'Dock.'])
    })

    it('plays one whose knot has gone to a story that was loaded before', async () => {
      const game = await openWith(before)
      expect(await game.firstLineOf('other')).toBe('Other.')
      await game.deploy({
        'content.json': pack({ story: 'other.ink', knot: 'gate' }),
        'story.ink': knot('dock', 'Dock.'),
        'other.ink': `Other.\n${knot('gate', 'Gate.')}`,
      })
      expect(await game.firstLineOf('gate')).toBe('Gate.')
    })
  })

  it('tells those who fetch by URL once they ask', async () => {
    const { url, deploy } = await deployed()
    const { media } = (await openGame(url)).loader
    const changed = new Promise((resolve) => media.onChange(resolve))
    await deploy()
    media.recheck()
    await changed
    expect(await (await fetch(media.url('door.svg'))).text()).toContain('new')
  })

  it('still reports a file that is simply missing', async () => {
    const { root, url } = await deployed()
    const { loader } = await openGame(url)
    const changed = vi.fn()
    loader.media.onChange(changed)
    rmSync(join(root, 'dist/content/content.built'), { recursive: true })
    expect((await settled(loader.sequence('door.json'))).error).toMatch(/door.*missing/)
    expect(changed).not.toHaveBeenCalled()
  })
})

it('reads sources past a cache too', async () => {
  const root = folderWith(under('public/content', release('old')))
  const url = await siteOf(join(root, 'public'))
  expect(await (await openGame(url, source)).sequence()).toBe('old')
  edit(root, release('new'))
  const game = await openGame(url, source)
  expect([await game.sequence(), await game.language()]).toEqual(['new', 'new'])
})
