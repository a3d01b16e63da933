import { expect, it } from 'vitest'
import { cameraAfter } from '../../src/apps/editor/script/after-player.js'
import { callOf } from '../../src/apps/editor/script/calls.js'
import { isAt, Script } from '../../src/apps/editor/script/script.js'
import { writeDirection } from '../../src/apps/editor/script/write-direction.js'
import { stage } from './script-support.js'

const WALK = { name: 'walk', args: ['Mom', 'to', 'Gate'], named: { stop: undefined } }
const CAMERA = { name: 'camera', args: ['1,2'], named: { zoom: '3' }, defaults: { over: '1' } }
const HEAD = 'VAR x = true\n== a\n'
const TAIL = '\n-> END\n== b\nThere.\n-> END'

/** A ^ ends the caret's line, before and after. */
function written(body, direction) {
  const text = HEAD + body.replace('^', '') + TAIL
  const { lines } = new Script('main.ink', () => text).outline
  const caret = (HEAD + body).split('^')[0].split('\n').length
  const shownAt = (line) => lines.find((one) => isAt(one, { file: 'main.ink', line }))?.text
  const after = writeDirection(text, caret, direction, shownAt)
  const marked = (mark) => after.text.split('\n').map((line, index) => (index + 1 === after.caret ? line + mark : line))
  return { body: marked('^').join('\n').slice(HEAD.length, -TAIL.length), staged: stage(marked(' //^').join('\n')) }
}

const W = '>>> walk Mom to Gate'

it.each([
  ['a blank line', 'Hi.\n^\nBye.', `Hi.\n${W}^\nBye.`],
  ['a blank line in a choice', '+ [Go.]\n^\n-', `+ [Go.]\n  ${W}^\n-`],
  ['a blank line after a divert', 'Hi.\n-> b\n^', `Hi.\n${W}\n-> b^\n`],
  ['a comment', 'Hi.\n// Note^', `Hi.\n// Note\n${W}^`],
  ['another direction', '  >>> face Mom up^', `  >>> face Mom up\n  ${W}^`],
  ["another's walk", '>>> walk Dad to Gate^', `>>> walk Dad to Gate\n${W}^`],
  ['its own walk', '>>> Walk Mom to Player stop=9 speed=2 & // Slow^', `${W} speed=2 & // Slow^`],
  ['its own place', '>>> place Mom at 1,2^', `>>> place Mom at 1,2\n${W}^`],
  ['a walk that is computed', '>>> walk Mom to {x: A|B}^', `>>> walk Mom to {x: A|B}\n${W}^`],
  ['a question', 'Mom: Well?^\n+ [Go.]\n-', `${W}\nMom: Well?^\n+ [Go.]\n-`],
  ['a line just after its own walk', '>>> walk Mom to 1,2\nHi.^', `${W}\nHi.^`],
  ['a choice', '+ [A]\n  + + [B]^\n-', `+ [A]\n  + + [B]\n      ${W}^\n-`],
  ['a choice that diverts', '+ [A] -> b^\n-', `+ [A]\n  ${W}^\n  -> b\n-`],
  ['a gather', '+ [A]\n- (met) Mom: Hi. # id: a^', `+ [A]\n- (met) ${W}\nMom: Hi. # id: a^`],
  ['a gather with logic', '+ [A]\n- ~ x = false^', `+ [A]\n- ~ x = false\n${W}^`],
  ['a gather that ends', '+ [A]\n- -> END^', `+ [A]\n- ${W}\n-> END^`],
  ['a condition', '{ x:^\n  Hi.\n}', `{ x:\n  ${W}^\n  Hi.\n}`],
  ['a branch', '{ x:\n  Hi.\n- else:^\n  Ho.\n}', `{ x:\n  Hi.\n- else:\n  ${W}^\n  Ho.\n}`],
  ['a branch with words', '{\n- x: Mom: Hi.^\n}', `{\n- x: ${W}\n  Mom: Hi.^\n}`],
])('writes a walk at %s, where the caret then shows it', (_, before, after) => {
  const { body, staged } = written(before, WALK)
  expect(body).toBe(after)
  expect([...staged.before, staged.line].map((line) => callOf(line)?.args)).toContainEqual(WALK.args)
})

it('gives a new camera a second to get there, and leaves an old one its own timing', () => {
  expect(written('^', CAMERA).body).toBe('>>> camera 1,2 over=1 zoom=3^')
  expect(written('>>> camera Gate zoom=9 ease=linear^', CAMERA).body).toBe('>>> camera 1,2 zoom=3 ease=linear^')
})

it.each(['Old Gate', 'Gate#2', 'a{b}|c', 'up->down', 'a//b', 'x=1', 'R&'])(
  'writes the name %j so that it is read back',
  (name) => {
    const { staged } = written('^', { name: 'walk', args: ['Mom', 'to', name] })
    expect(callOf(staged.line)).toMatchObject({ args: ['Mom', 'to', name], background: false })
  },
)

it('follows a staged player whom the game’s camera has lost, and then lets go', () => {
  const home = { x: 50, y: 0 }
  const seenFrom = (x) => ({
    canvas: { clientWidth: 400, clientHeight: 200 },
    shownCamera: () => ({ x, y: 0, zoom: 1, roll: 0 }),
    toScreen: (place) => ({ x: place.x - x + 200, y: 100 }),
  })
  const after = (x, camera) => cameraAfter({ place: { x, y: 0 }, home }, seenFrom(camera))?.x
  // A camera that stays, one that is on its way, one that has come, and one that is on its way back.
  expect([after(900, 50), after(900, 500), after(900, 880), after(50, 880)]).toEqual([900, 900, undefined, undefined])
})
