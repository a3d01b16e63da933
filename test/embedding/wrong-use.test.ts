import { createWorld, getAllEntities } from 'bitecs'
import { createWorld as createOldWorld } from 'bitecs-0.3'
import { installCradl, systems } from 'cradl'
import { expect, it } from 'vitest'
import { arrive, content, createHost, createWatchedLoader, TICK } from './host.js'

const loader = createWatchedLoader()

it('tells a host with a bitECS 0.3 world to upgrade', () => {
  expect(() => installCradl(createOldWorld(), { content, loader })).toThrow(/0\.3.*npm install bitecs@0\.4/)
})

it.each([
  ['what is no pack', { content: {}, loader }, /loadPack/],
  ['a promise that was not awaited', Promise.resolve({ content, loader }), /await the pack/],
  ['no loader', { content }, /loadPack/],
  ['a bad setting', { content, loader, settings: { fadeInSeconds: -1 } }, /fadeInSeconds/],
])('refuses %s and leaves the world untouched', (_, options, message) => {
  const world = createWorld()
  expect(() => installCradl(world, options)).toThrow(message)
  expect(getAllEntities(world)).toEqual([])
})

it('tells a host that uses a disposed install to install again', () => {
  const cradl = arrive(createHost())
  cradl.dispose()
  cradl.dispose()
  const uses = [
    () => cradl.tick(TICK),
    () => cradl.skip(),
    () => cradl.on('cue', String),
    ...systems.map((system) => () => system(cradl, TICK)),
  ]
  for (const use of uses) expect(use).toThrow(/disposed.*installCradl/)
})

it('tells a host that hands a system its world what to pass', () => {
  const host = createHost()
  arrive(host)
  expect(() => systems[0](host.world, TICK)).toThrow(/what installCradl returned/)
})
