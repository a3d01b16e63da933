import { findWay } from '../../src/apps/editor/script/find-way.js'
import { Script } from '../../src/apps/editor/script/script.js'
import { stagedBy } from '../../src/apps/editor/script/staged.js'

/** Searches for the line that ends in `//^`. Each knot of `entries` is a cutscene of the same name. */
export function search(source, { entries = ['a'], files = {}, file = 'main.ink', ...more } = {}) {
  const texts = { 'main.ink': source, ...files }
  const script = new Script('main.ink', (path) => texts[path])
  const line = texts[file].split(/\r?\n/).findIndex((text) => text.endsWith('//^')) + 1
  const request = {
    script,
    target: script.targetAt({ file, line }),
    entries: entries.map((knot) => ({ cutscene: knot, knot })),
    seed: 1,
    game: { state: null, values: {} },
    values: {},
    ...more,
  }
  const searching = findWay(request)
  let [step, steps] = [searching.next(), 0]
  for (; !step.done; step = searching.next()) steps++
  return { request, steps, ...step.value }
}

export function stage(source, options) {
  const { request, way } = search(source, options)
  return stagedBy(request, way)
}
