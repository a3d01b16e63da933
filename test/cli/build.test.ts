import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import * as built from 'cradl/built'
import * as source from 'cradl/content'
import { ink } from 'cradl/ink'
import { build as viteBuild } from 'vite'
import { beforeEach, describe, expect, it, vi } from 'vitest'
import { sourceAliases } from '../../source-aliases.js'
import { buildPack } from '../../src/adapters/node/build/build-pack.js'
import { PackFolder } from '../../src/adapters/node/build/pack-folder.js'
import { pathIn, sendFile } from '../../src/adapters/node/folder.js'
import { run as build } from '../../src/apps/cli/build.js'
import { buildPlugins } from '../../src/apps/vite/build.js'
import { MAX_FILE_BYTES } from '../../src/assets/text.js'
import { nowhere } from '../../src/sequence/pose.js'
import { bytesOf, folderWith, rig, sequence, serve, settled, starterFile } from '../content/support.js'
import { filesIn, under } from './builders.js'

const keys = [
  { time: 0, value: 0, ease: 'ease-in' },
  { time: 4, value: 10 },
]
const PACK = {
  'content.json': `// Typed.\n${bytesOf({
    version: 1,
    levels: { a: { intro: { sequence: './in tro/é.json' }, music: '../shared/a.mp3' } },
    loadouts: { a: { visuals: 'a.svg' } },
    languages: { es: { files: { 'in tro/a.vtt': 'es.srt' } } },
  })}`,
  'in tro/é.json': sequence({
    subtitles: 'a.vtt',
    props: [{ binding: 'Hero', rig: '../hero.json' }],
    waits: [{ time: 1, story: '../main.ink', knot: 'dock' }],
    sequences: [{ time: 0, sequence: 'nested.json' }],
  }),
  'in tro/nested.json': sequence({ tracks: [{ binding: 'Door', property: 'x', keys }] }),
  'in tro/a.vtt': 'WEBVTT\n\n00:00.000 --> 00:03.000\nHello',
  'es.srt': '1\n00:00:00,000 --> 00:00:03,000\nHola',
  'hero.json': { frames: { a: { frame: { x: 0, y: 0, w: 1, h: 1 } } }, meta: { image: 'a.svg' } },
  'main.ink': 'INCLUDE dock.ink',
  'dock.ink': '== dock ==\nHi\n-> END',
  'a.svg': starterFile('ships/kite.svg'),
  'unnamed.json': rig('prop', { clips: { idle: { duration: 4, tracks: [{ binding: 'body', property: 'x', keys }] } } }),
  'unnamed.mp3': starterFile('sounds/beacon.mp3'),
  'draft.json': sequence({ duration: -1 }),
  'notes.txt': 'private',
}

const project = (more = {}) =>
  folderWith({ ...under('pack', { ...PACK, ...more }), 'shared/a.mp3': PACK['unnamed.mp3'] })
const open = (entry, folder) =>
  entry.loadPack('app://game/content.json', { readText: (path) => readFileSync(join(folder, path), 'utf8') })

/** Spells a rig's clips, and each sampler as the values that it gives. */
function withSamples(key, value) {
  if (key !== 'sampler') return value instanceof Map ? [...value] : value
  return [0, 0.13, 0.4, 1.1].map((time) => {
    value.time = time
    value.update()
    return Array.from(value.values)
  })
}

beforeEach(() => {
  vi.spyOn(console, 'log').mockImplementation(() => {})
  vi.spyOn(console, 'error').mockImplementation(() => {})
})

describe('cradl build', () => {
  async function builtFrom(root) {
    await build([join(root, 'pack'), '--out', join(root, 'out'), '--include', 'unnamed.*'])
    return join(root, 'out')
  }

  it('writes files that play as their sources do, in each language', async () => {
    const root = project()
    const packs = [await open(source, join(root, 'pack')), await open(built, await builtFrom(root))]
    const [expected, actual] = await Promise.all(
      packs.map(async ({ content, loader }) => {
        const { value: spanish } = await settled(loader.language('es', content.languages.es))
        const stages = [undefined, spanish.files].map(async (files) => {
          const { value } = await settled(loader.sequence(content.levels.a.intro.sequence, files))
          const pose = value.createPose()
          pose.sample(2, nowhere)
          return [pose.subtitle.text, pose.bindings.map((each) => each.get('x')), value.waits, value.props]
        })
        const rigs = ['hero.json', 'a.svg', 'unnamed.json'].map(async (path) => {
          const { value } = await settled(loader.rig(path, 'prop'))
          value.scrub(2, null, 0)
          return [value.definition.pictures, [...value.pose()]]
        })
        return { levels: content.levels, stages: await Promise.all(stages), rigs: await Promise.all(rigs) }
      }),
    )
    expect(actual).toEqual(expected)
    expect(actual.stages.map(([text]) => text)).toEqual(['Hello', 'Hola'])
    expect((await settled(packs[1].loader.story('main.ink', ink))).value.hasKnot('dock')).toBe(true)
    expect((await settled(packs[1].loader.sequence('draft.json'))).error).toMatch('draft.json: the build')
  })

  it("gives each of the game's rigs the definition that its source gives", async () => {
    const out = folderWith()
    for (const [path, data] of buildPack(new PackFolder('public/content/content.json')).written) {
      mkdirSync(dirname(join(out, path)), { recursive: true })
      writeFileSync(join(out, path), data)
    }
    const packs = [await open(source, 'public/content'), await open(built, out)]
    const { pilots, loadouts } = packs[0].content
    const rigs = [
      ...Object.values<{ visuals }>(pilots).map(({ visuals }) => [visuals, 'pilot']),
      ...Object.values<{ cockpit }>(loadouts).map(({ cockpit }) => [cockpit, 'cockpit']),
    ]
    for (const [path, role] of rigs) {
      const loads = await Promise.all(packs.map(({ loader }) => settled(loader.rig(path, role))))
      const [expected, actual] = loads.map(({ value }) => JSON.stringify(value.definition, withSamples))
      expect(actual === expected, path).toBe(true)
    }
    expect((await settled(packs[1].loader.rig(rigs[0][0], 'ship'))).error).toMatch('where a ship rig is needed')
  })

  it("keeps a language's subtitles in its own file", async () => {
    const texts = Object.entries(filesIn(await builtFrom(project())))
    expect(texts.flatMap(([path, text]) => (text.includes('Hola') ? path : []))).toEqual([
      expect.stringMatching(/\/es\./),
    ])
  })

  it('takes a language file that is larger than any other file may be', async () => {
    const words = { skip: 'я'.repeat(MAX_FILE_BYTES / 2) }
    const root = folderWith(
      under('pack', { 'content.json': { version: 1, languages: { ru: 'ru.json' } }, 'ru.json': { version: 1, words } }),
    )
    await build([join(root, 'pack'), '--out', join(root, 'pack')])
    const url = await serve((request, response, asked) => sendFile(request, response, root, pathIn(asked, '/')))
    for (const entry of [source, built]) {
      const { content, loader } = await entry.loadPack(`${url}pack/content.json`)
      expect((await settled(loader.language('ru', content.languages.ru))).value.words.skip).toHaveLength(
        words.skip.length,
      )
    }
  })

  it('reads a story saved as UTF-16, and names the encoding where no BOM tells it', async () => {
    const saved = (bom) => project({ 'dock.ink': Buffer.from(`${bom}${PACK['dock.ink']}`, 'utf16le') })
    const { loader } = await open(built, await builtFrom(saved('\uFEFF')))
    expect((await settled(loader.story('main.ink', ink))).value.hasKnot('dock')).toBe(true)
    await expect(builtFrom(saved(''))).rejects.toThrow(/dock.ink.*not UTF-8/)
  })

  it('copies pictures and sounds, from outside the folder too', async () => {
    const out = await builtFrom(project())
    const { media } = (await open(built, out)).loader
    for (const path of ['../shared/a.mp3', 'unnamed.mp3'])
      expect(readFileSync(join(out, media.url(path).replace('app://game/', '')))).toEqual(PACK['unnamed.mp3'])
  })

  it('renames a file that changes, and leaves none of the last build', async () => {
    const root = project()
    const names = async () => readdirSync(join(await builtFrom(root), 'content.built'))
    const before = await names()
    writeFileSync(join(root, 'pack/dock.ink'), '== dock ==\nBye\n-> END')
    const after = await names()
    expect(after).toHaveLength(before.length)
    expect(after.filter((name) => !before.includes(name))).toEqual([expect.stringMatching(/^main\./)])
  })

  it("can build into the pack's own folder, again and again", async () => {
    const pack = join(project(), 'pack')
    for (const _ of [1, 2]) await build([pack, '--out', pack])
    expect(readFileSync(join(pack, 'a.svg'))).toEqual(PACK['a.svg'])
    expect((await open(built, pack)).content.levels).toEqual((await open(source, pack)).content.levels)
  })

  it.each(['site', 'pack/in tro'])("leaves every file of the user's in %s as it is", async (name) => {
    const mine = { 'a.svg': 'mine', 'unnamed.mp3': 'mine', 'content.built/notes.txt': 'mine' }
    const root = project()
    const out = join(root, name)
    mkdirSync(join(out, 'content.built'), { recursive: true })
    for (const [path, text] of Object.entries(mine)) writeFileSync(join(out, path), text)
    for (const _ of [1, 2]) await build([join(root, 'pack'), '--out', out, '--include', 'unnamed.*'])
    for (const path of Object.keys(mine)) expect(readFileSync(join(out, path), 'utf8')).toBe('mine')
  })

  it('refuses to write over a file that only has the name of a build', async () => {
    const root = folderWith({
      'pack/content.json': { version: 1, levels: {} },
      'out/content.built.json': { mine: true },
    })
    await expect(build([join(root, 'pack'), '--out', join(root, 'out')])).rejects.toThrow('which no build wrote')
    expect(readdirSync(join(root, 'out'))).toEqual(['content.built.json'])
  })

  it('writes nothing when the pack has a fault', async () => {
    const root = project({ 'dock.ink': '== dock ==\n-> nowhere' })
    await expect(builtFrom(root)).rejects.toThrow(/dock.ink:2.*nowhere/)
    expect(existsSync(join(root, 'out'))).toBe(false)
  })

  it('is asked for by a loader that finds no build, or one of another version', async () => {
    await expect(open(built, join(project(), 'pack'))).rejects.toThrow(/^content.built.json: .*cradl build/)
    await expect(open(built, folderWith({ 'content.built.json': { built: 0 } }))).rejects.toThrow('did not build it')
  })
})

describe('cradl/vite', () => {
  const HOST = `import { loadPack } from 'cradl/content'\nimport { inkSource } from 'cradl/ink/source'\nglobalThis.host = { loadPack, inkSource }`

  async function bundle(files, pack) {
    const root = folderWith({ 'main.js': HOST, ...files })
    const result = await viteBuild({
      root,
      configFile: false,
      logLevel: 'silent',
      resolve: { alias: sourceAliases },
      plugins: buildPlugins({ pack }),
      build: { minify: false, rolldownOptions: { input: join(root, 'main.js'), external: /^inkjs/ } },
    })
    const { output } = result as { output }
    const modules = output.flatMap((file) => [...(file.moduleIds ?? []), ...(file.imports ?? [])]).join('\n')
    return { modules, names: output.map(({ fileName }) => fileName) }
  }

  it("gives a host's unchanged imports the built loader, with only the formats that the pack uses", async () => {
    const { modules, names } = await bundle({ 'public/c/content.json': { version: 1, levels: {} } }, 'public/c')
    expect(names).toContain('c/content.built.json')
    expect(modules).toMatch('built/load-pack')
    expect(modules).not.toMatch(/zod|jsonc|webvtt|inkjs\/full|file-rig|assets\/sheet/)
  })

  it('brings along the pictures of a pack that is not public, and the code for its sheets', async () => {
    const { modules, names } = await bundle({ ...under('pack', PACK), 'shared/a.mp3': PACK['unnamed.mp3'] }, 'pack')
    expect(names).toEqual(expect.arrayContaining(['pack/content.built.json', expect.stringMatching(/^pack.*a\.svg$/)]))
    expect(modules).toMatch('assets/sheet')
    expect(modules).not.toMatch(/zod|jsonc|webvtt/)
  })

  it('fails the build on a fault', async () => {
    await expect(bundle({ 'p.json': { version: 1, levles: {} } }, 'p.json')).rejects.toThrow('Did you mean "levels"')
  })
})
