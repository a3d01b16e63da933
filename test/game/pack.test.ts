import { readdirSync } from 'node:fs'
import { relative } from 'node:path'
import { expect, it } from 'vitest'
import { diskSource, toPosix } from '../../src/adapters/node/disk.js'
import { checkLevels } from '../../src/apps/game/flow/launch.js'
import { LEVELS } from '../../src/apps/game/sim/levels.js'
import { PILOT_IDS, SHIP_IDS } from '../../src/apps/game/sim/roster.js'
import { validateFiles } from '../../src/assets/validate/index.js'
import { content, folder, read } from './harness.js'

const report = validateFiles(['content.json'], diskSource(folder))

it('validates with no fault and no warning', () => {
  expect(report).toMatchObject({ faults: [], warnings: [] })
})

it('holds no file that is never used', () => {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => toPosix(relative(folder, `${entry.parentPath}/${entry.name}`)))
  const namedByTheGame = ['sounds/hum-jammer.mp3', 'sounds/music-boss.mp3']
  expect(files.filter((file) => !report.files.includes(file)).sort()).toEqual(namedByTheGame)
})

it('has the ships and pilots that the hangar offers, and a bed and music of its own for each level', () => {
  expect(Object.keys(content.loadouts)).toEqual(SHIP_IDS)
  expect(Object.keys(content.pilots)).toEqual(PILOT_IDS)
  const sounds = Object.values(content.levels).flatMap(({ music, ambience }) => [music, ambience[0].sound])
  expect(new Set(sounds).size).toBe(6)
})

it.each(['anchorage', 'shoals'])('lands the stand-in of the %s intro where the pawn waits', (id) => {
  const { paths, shots } = JSON.parse(read(content.levels[id].intro.sequence))
  const { x, y } = LEVELS[id].start
  expect(paths.find(({ binding }) => binding === 'PlayerProxy').points.at(-1)).toEqual([x, y])
  expect(shots.length).toBeGreaterThanOrEqual(3)
})

it('translates every subtitle, line and choice', () => {
  const ids = report.files
    .filter((file) => file.startsWith('sequences/'))
    .flatMap((file) => JSON.parse(read(file)).subtitles ?? [])
    .map(({ id }) => id)
  const story = read('story/lantern.ink')
  expect(story.split('\n').filter((line) => /\b[A-Z]\w+: |\+ \[/.test(line) && !line.includes('# id:'))).toEqual([])
  ids.push(...Array.from(story.matchAll(/# id: ([\w-]+)/g), ([, id]) => id))
  const translated = Object.keys(JSON.parse(read(content.languages.es)).subtitles)
  expect(translated.filter((id) => !id.startsWith('script.')).sort()).toEqual(ids.sort())
})

it('is refused when it lacks a level of the game', () => {
  const { maw: _, ...levels } = content.levels
  expect(() => checkLevels({ cradl: { content: { levels } } })).toThrow('the game needs a level named "maw"')
})
