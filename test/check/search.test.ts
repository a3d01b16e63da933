import { describe, expect, it } from 'vitest'
import { lineOf, packOf, reportOf } from './support.js'

const BROKEN = '= broken\nThe floor gives way.\n* {false} [Hold on.] -> END\n'
const CODE = [4, 8, 2, 9, 1, 3]
const BITS = [...'10110011100011010110'].map(Number)
const range = (count) => Array.from({ length: count }, (_, index) => index)

/** A row of choices for each digit. `effect` is what a choice does, and the fault lies behind `opens`. */
function lock(digits, base, head, effect, opens) {
  const rows = digits.map((right, row) => {
    const choices = range(base).map((digit) => `+ (r${row}d${digit}) [${digit}]\n  ${effect(digit, right, row)}`)
    return `Dial ${row}.\n${choices.join('\n')}\n-`
  })
  return `${head}\n== talk ==\n${rows.join('\n')}\n{${opens}: -> broken}\nIt stays shut.\n-> END\n${BROKEN}`
}

const SIX = { digits: CODE, base: 10 }
const TWENTY = { digits: BITS, base: 2 }

describe('one path in a million', () => {
  it.each([
    ['where a wrong choice ends it', SIX, '', (digit, right) => (digit === right ? '' : '-> END'), 'true'],
    ['behind a count', TWENTY, 'VAR n = 0', (digit, right) => (digit === right ? '~ n++' : ''), 'n == 20'],
    [
      'behind a number',
      TWENTY,
      'VAR n = 0',
      (digit) => `~ n = n * 2 + ${digit}`,
      `n == ${Number.parseInt(BITS.join(''), 2)}`,
    ],
    ['behind a text', SIX, 'VAR n = ""', (digit) => `~ n += "${digit}"`, 'n == "482913"'],
    ['behind one flag', TWENTY, 'VAR ok = true', (digit, right) => (digit === right ? '' : '~ ok = false'), 'ok'],
    ['behind a running test', TWENTY, 'VAR ok = true', (digit, right) => `~ ok = ok && ${digit} == ${right}`, 'ok'],
    ['behind labels', SIX, '', () => '', CODE.map((right, row) => `r${row}d${right}`).join(' && ')],
    [
      'behind a variable for each choice',
      SIX,
      range(6)
        .map((row) => `VAR v${row} = -1`)
        .join('\n'),
      (digit, _right, row) => `~ v${row} = ${digit}`,
      CODE.map((right, row) => `v${row} == ${right}`).join(' and '),
    ],
    [
      'behind a list',
      SIX,
      'LIST keys = k0, k1, k2, k3, k4, k5',
      (digit, right, row) => (digit === right ? `~ keys += k${row}` : ''),
      'keys ? (k0, k1, k2, k3, k4, k5)',
    ],
  ])('is found %s', async (_how, { digits, base }, head, effect, opens) => {
    const story = lock(digits, base, head, effect, opens)
    const { faults } = await reportOf(packOf(story))
    expect(faults).toMatchObject([
      { file: 'main.ink', line: lineOf(story, 'Hold on'), cutscene: 'talk', choices: digits.map(String), after: [] },
    ])
  })
})

it('finds the number when one set of choices is used for every digit', async () => {
  const choices = range(10).map((digit) => `+ [${digit}]\n  ~ code = code * 10 + ${digit}`)
  const story = `VAR code = 0\n== talk ==\n- (dial)\n${choices.join('\n')}\n- {dial < 6: -> dial}\n{code == 482913: -> broken}\n-> END\n${BROKEN}`
  expect((await reportOf(packOf(story))).faults).toMatchObject([{ choices: CODE.map(String) }])
})

it('finds where every choice is left out at once, though each is also seen alone', async () => {
  const flags = range(12)
  const story = `${flags.map((n) => `VAR f${n} = true`).join('\n')}
== talk ==
${flags.map((n) => `${n % 3 ? '+ [Keep]\n+ [Drop]\n' : '+ [Drop]\n'}  ~ f${n} = false\n${n % 3 ? '' : '+ [Keep]\n'}-`).join('\n')}
${flags.map((n) => `* {f${n}} [Use ${n}] -> END`).join('\n')}`
  expect((await reportOf(packOf(story))).faults).toMatchObject([{ choices: flags.map(() => 'Drop') }])
})

it('goes round a hub for as long as that brings a condition nearer', async () => {
  const story = `VAR apples = 0
== talk ==
- (stall) Apples!
+ [Buy]
  ~ apples++
  -> stall
+ [Look] -> stall
+ [Leave]
- {apples == 17: -> broken}
-> END
${BROKEN}`
  expect((await reportOf(packOf(story))).faults).toMatchObject([{ choices: [...Array(17).fill('Buy'), 'Leave'] }])
})

it('passes over a locked choice, and finds what unlocks it', async () => {
  const story = `VAR coins = 0\n== talk ==\n- (well) A well.\n+ [Jump in # locked: {coins < 9}] -> broken\n+ [Fish]\n  ~ coins++\n  -> well\n+ [Leave] -> END\n${BROKEN}`
  expect((await reportOf(packOf(story))).faults).toMatchObject([{ choices: [...Array(9).fill('Fish'), 'Jump in'] }])
})

it('tries other seeds on what is drawn at random', async () => {
  const { faults } = await reportOf(packOf(`== talk ==\n{RANDOM(1, 20) == 7: -> broken}\nNothing.\n-> END\n${BROKEN}`))
  expect(faults).toMatchObject([{ cause: expect.stringContaining('ran out of content'), seed: expect.any(Number) }])
})

describe('what other scenes leave', () => {
  it('is combined, in whatever order the pack has them', async () => {
    const gives = (name) => `== ${name} ==\n+ [No]\n+ [Maybe]\n+ [Yes]\n  ~ has_${name} = true\n- -> END`
    const story = `VAR has_a = false\nVAR has_b = false\nVAR has_c = false\nVAR has_d = false
== door ==\n{has_a && has_b && has_c && not has_d: -> broken}\nShut.\n-> END\n${BROKEN}\n${[...'abcd'].map(gives).join('\n')}`
    const { faults } = await reportOf(packOf(story, { door: {}, a: {}, b: {}, c: {}, d: {} }))
    expect(faults).toMatchObject([{ cutscene: 'door', choices: [] }])
    expect(faults[0].after.toSorted((a, b) => a.cutscene.localeCompare(b.cutscene))).toEqual(
      [...'abc'].map((cutscene) => ({ cutscene, choices: ['Yes'] })),
    )
  })

  it('is followed through a long chain that is listed backwards', async () => {
    const chapters = range(25).reverse()
    const knots = chapters.map(
      (n) => `== c${n} ==\n{chapter != ${n}: -> END}\nChapter ${n}.\n~ chapter = ${n + 1}\n-> END`,
    )
    const report = await reportOf(
      packOf(`VAR chapter = 0\n${knots.join('\n')}`, Object.fromEntries(chapters.map((n) => [`c${n}`, {}]))),
    )
    expect(report).toMatchObject({ faults: [], lines: { reached: 25, total: 25 } })
  })

  it('is tried where no condition asks for it', async () => {
    const story = `VAR next = -> fine\n== go ==\n-> next\n== fine ==\nFine.\n-> END\n== turn ==\n~ next = -> pit\n-> END\n== pit ==\nDown.\n* {false} [Climb] -> END`
    const { faults } = await reportOf(packOf(story, { go: {}, turn: {} }))
    expect(faults).toMatchObject([{ cutscene: 'go', line: lineOf(story, 'Climb'), after: [{ cutscene: 'turn' }] }])
  })
})

it('gives the fewest choices, though it first came by a longer way', async () => {
  const story = `== talk ==
- (hub) Well?
+ [Chat] Hm. -> hub
+ [Stroll]
  + + [North]
  + + [South]
  - - -> cellar
+ [Jump] -> cellar
= cellar
+ [Up] -> END
+ [Down] -> broken
${BROKEN}`
  expect((await reportOf(packOf(story))).faults).toMatchObject([{ choices: ['Jump', 'Down'] }])
})

it('says what it left undone when the budget runs out', async () => {
  const story = lock(CODE, 10, 'VAR n = 0', (digit) => `Click ${digit}.`, 'n == 1')
  const { summary, lines } = await reportOf(packOf(story, { talk: {}, again: { knot: 'talk' } }), { budget: 1 })
  expect(summary[1]).toMatch(/^The budget of 1 step ran out, with 1 scene not played, 54 choices on offer not taken/)
  expect(lines.reached).toBeLessThan(lines.total - 50)
})
