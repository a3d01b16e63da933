import { describe, expect, it } from 'vitest'
import { content, ends, gameWith, steps } from '../support/conversation.js'
import { cues, problems } from '../support/flow.js'

const knot = (name, gift) => `== ${name}
{${name} == 1: Take the ${gift}. # cue: ${gift}}
What of the ${gift}?
* [Ask about the ${gift}]
  It is a fine ${gift}. # cue: told
+ [Leave the ${gift}]
- Bye, ${gift}.
-> END
`
const [DOCK, PIER, INN] = [knot('dock', 'sword'), knot('pier', 'rope'), knot('inn', 'ale')]

function launch(files, cutscenes, { from, loads, ...more } = {}) {
  const game = gameWith('', { files, loads, content: { ...content, cutscenes, ...more } })
  if (from) game.cradl.restore(JSON.parse(JSON.stringify(from.cradl.save())))
  game.run(1)
  return game
}

function played(game, id) {
  game.cradl.play(id)
  game.run(0.6)
  return game
}

const dock = { story: 'dock.ink', knot: 'dock' }
const inn = { story: 'inn.ink', knot: 'inn' }

/** Has been through the inn, and stands within the pier's first choice. Both stories have opened a thread "t0". */
function saved() {
  const game = launch(
    { 'dock.ink': `VAR gold = 0\nVAR fish = 0\n${DOCK}${PIER}`, 'inn.ink': `VAR gold = 0\n${INN}` },
    { dock, pier: { story: 'dock.ink', knot: 'pier' }, inn },
  )
  steps(played(game, 'inn'), 'advance', 0, 'skip')
  game.cradl.story('dock.ink').set('gold', 7)
  game.cradl.story('dock.ink').set('fish', 3)
  steps(played(game, 'pier'), 'advance', 0)
  return game
}

const LEFT = { 'dock.ink': `VAR gold = 0\n${DOCK}`, 'inn.ink': `VAR gold = 0\n${INN}` }
const own = (name) => `VAR gold = 0\nVAR fish = 0\n${knot(name, 'rope')}`

/** It goes on at its line, and a second play, after another save, knows of the first. */
function expectFollowed(files, cutscenes, id, options) {
  const game = launch(files, cutscenes, options)
  expect([game.now.dialogue?.text, problems(game)]).toEqual(['It is a fine rope.', []])
  const next = launch(files, cutscenes, { ...options, from: game })
  steps(next, 'skip')
  expect(played(next, id).now.dialogue).toMatchObject({ text: 'What of the rope?', choices: ['Leave the rope'] })
  expect([cues(game), cues(next), ends(next), problems(next)]).toEqual([[], [], [`${id} skipped`], []])
  return next.cradl
}

describe('a knot that moves to another story', () => {
  it.each([
    ['as it was', 'pier', 'pier', {}],
    ['with its old story slow to load', 'pier', 'pier', { 'dock.ink': { ticks: 4 } }],
    ['with its new story slow to load', 'pier', 'pier', { 'pier.ink': { ticks: 4 } }],
    ['and is renamed', 'pier', 'jetty', { 'dock.ink': { ticks: 2 } }],
    ['and is renamed with its cutscene', 'fishing', 'jetty', { 'pier.ink': { ticks: 2 } }],
  ])('takes its scene, its visits and its variables along, %s', (_, id, name, loads) => {
    const cutscenes = { [id]: { story: 'pier.ink', knot: name }, dock, inn }
    const cradl = expectFollowed({ ...LEFT, 'pier.ink': own(name) }, cutscenes, id, { from: saved(), loads })
    const values = [
      ['pier.ink', 'gold'],
      ['pier.ink', 'fish'],
      ['dock.ink', 'gold'],
    ]
    expect(values.map(([path, variable]) => cradl.story(path).get(variable))).toEqual([7, 3, 7])
  })

  it('leaves to a story that has run its own variables and visits', () => {
    const files = { ...LEFT, 'inn.ink': own('pier') + INN }
    const cradl = expectFollowed(files, { dock, pier: { ...inn, knot: 'pier' }, inn }, 'pier', { from: saved() })
    expect(['gold', 'fish'].map((name) => cradl.story('inn.ink').get(name))).toEqual([0, 3])
  })

  it('is found when its whole story is merged into the other', () => {
    const cutscenes = { dock: { ...inn, knot: 'dock' }, pier: { ...inn, knot: 'pier' }, inn }
    const files = { 'inn.ink': own('pier') + DOCK + INN }
    const game = launch(files, cutscenes, { from: saved() })
    expect([game.now.dialogue?.text, game.cradl.story('inn.ink').get('fish')]).toEqual(['It is a fine rope.', 3])
  })

  it('is named if it is rewritten too, and placed by the pack in a later save', () => {
    const rewritten = 'VAR catch = 0\n== jetty\n{jetty == 1: Yours. # cue: rope}\nSo long.\n-> END'
    const [files, cutscenes] = [
      { ...LEFT, 'pier.ink': rewritten },
      { dock, pier: { story: 'pier.ink', knot: 'jetty' }, inn },
    ]
    const from = saved()
    steps(from, 'skip')
    const game = launch(files, cutscenes, { from })
    expect(problems(game)).toEqual([expect.stringContaining('variable "fish"'), expect.stringContaining('knot "pier"')])
    const placed = launch(files, cutscenes, { from: game, renamed: { pier: 'jetty', fish: 'catch' } })
    played(placed, 'pier')
    expect([placed.now.dialogue.text, placed.cradl.story('pier.ink').get('catch'), cues(placed)]).toEqual([
      'So long.',
      3,
      [],
    ])
  })

  it('is not taken for a namesake in another story, and nor are its variables', () => {
    const from = saved()
    steps(from, 'skip')
    const files = { ...LEFT, 'other.ink': `VAR fish = 0\n${knot('pier', 'boat')}` }
    const game = played(launch(files, { dock, inn, boats: { story: 'other.ink', knot: 'pier' } }, { from }), 'boats')
    expect([cues(game), game.cradl.story('other.ink').get('fish')]).toEqual([['boat'], 0])
  })
})

describe('an effect that moves to another story', () => {
  const cutscenes = { dock, pier: { story: 'dock.ink', knot: 'pier' }, inn, cave: { story: 'cave.ink' } }
  const harbour = `VAR gold = 0\nVAR fish = 0\n${DOCK}${PIER}`
  const before = { 'dock.ink': harbour, 'inn.ink': LEFT['inn.ink'], 'cave.ink': 'Dark.' }
  const without = (cue) => ({ ...before, 'dock.ink': harbour.replace(` # cue: ${cue}`, '') })
  const problemsWith = (files) => problems(launch(files, cutscenes, { from: saved() }))

  it('is named if the player has had it, or has passed its new place', () => {
    expect(problemsWith({ ...without('rope'), 'cave.ink': 'Dark. # cue: rope' })).toEqual([
      expect.stringMatching(/^cave\.ink:1:1: this effect has moved/),
    ])
    const atTheInn = before['inn.ink'].replace('What of the ale?', '$& # cue: sword')
    expect(problemsWith({ ...without('sword'), 'inn.ink': atTheInn })).toEqual([
      expect.stringMatching(/^inn\.ink:4:1: this effect has moved/),
    ])
  })

  it('is not, if it is still ahead, or has only been removed', () => {
    expect(problemsWith({ ...without('sword'), 'cave.ink': 'Dark. # cue: sword' })).toEqual([])
    expect(problemsWith(without('rope'))).toEqual([])
  })
})
