import {
  chai,
  GLOBAL_EXPECT,
  getState,
  JestAsymmetricMatchers,
  JestChaiExpect,
  JestExtend,
  setState,
} from '@vitest/expect'
import * as spies from '@vitest/spy'

// Stands in for `vitest` under warm-runner.js: the same matchers and spies, and a plain list of the tests.

for (const plugin of [JestExtend, JestChaiExpect, JestAsymmetricMatchers]) chai.use(plugin)
export const expect = Object.assign((value, message) => chai.expect(value, message), chai.expect, {
  getState: () => getState(expect),
})
globalThis[GLOBAL_EXPECT] = expect
setState({ assertionCalls: 0 }, expect)

export const vi = spies
export const tests = []
const titles = []

function withEach(define) {
  const each = (rows) => (title, run) => {
    const spread = rows.every(Array.isArray)
    for (const [index, row] of rows.entries()) define(`${title} #${index}`, () => (spread ? run(...row) : run(row)))
  }
  return Object.assign(define, { each })
}

export const it = withEach((title, run) => tests.push({ name: [...titles, title].join(' > '), run }))

export const describe = withEach((title, define) => {
  // What a suite plays in order to make its cases must not count as code that runs on import.
  const stryker = globalThis.__stryker__
  const outer = stryker.currentTestId
  stryker.currentTestId = 'suite'
  titles.push(title)
  define()
  titles.pop()
  stryker.currentTestId = outer
})
