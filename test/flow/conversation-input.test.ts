import { CONVERSATION_INPUT, DEFAULT_INPUT_MAP } from 'cradl'
import { describe, expect, it } from 'vitest'
import { ends, gameWith, shown, talking } from '../support/conversation.js'

const ASK = 'Ready?\n* [A] Took A.\n* [B] Took B.\n* [C] Took C.\n- -> END'

function tap(game, ...controls) {
  for (const value of [1, 0]) for (const control of controls) game.cradl.setControl(control, value)
  return game.tick()
}
const actions = (game) => game.eventsOf('action').map(({ action }) => action)

describe('one press does one thing', () => {
  it.each(['before', 'after', 'in a listener'])('the one that starts a conversation, %s, never advances it', (when) => {
    const game = gameWith('One.\nTwo.')
    if (when === 'in a listener') game.cradl.on('action', ({ action }) => action === 'fire' && game.cradl.play('talk'))
    if (when === 'after') game.cradl.play('talk')
    game.cradl.setControl('key:Space', 1)
    if (when === 'before') game.cradl.play('talk')
    expect(game.run(1).dialogue).toEqual(shown('One.'))
    game.cradl.setControl('key:Space', 0)
    game.run(0.3)
    expect(tap(game, 'key:Space').dialogue).toEqual(shown('Two.'))
  })

  it('the one that completes a line never chooses, however long it is held', () => {
    const game = talking(ASK, { settings: { textSpeed: 1 } })
    game.cradl.setControl('key:Space', 1)
    game.cradl.setControl('key:Enter', 1)
    expect(game.run(1).dialogue).toEqual(shown('Ready?', ['A', 'B', 'C']))
    expect(tap(game, 'pad:0').dialogue.text).toBe('Took A.')
  })

  it.each(['One.', '* [Go] -> END'])('the one that ends %j never fires a shot', (source) => {
    const game = talking(source)
    game.cradl.setControl('key:Space', 1)
    for (let tick = 0; tick < 5; tick++) {
      expect([game.tick().input, game.cradl.input.isDown('fire')]).toEqual(['gameplay', false])
    }
    expect(actions(game)).not.toContain('fire')
    game.cradl.setControl('key:Space', 0)
    tap(game, 'key:Space')
    expect(actions(game)).toContain('fire')
  })

  it('the one that ends a wait never skips its sequence', () => {
    const files = { 'scene.json': { version: 1, duration: 2, waits: [{ time: 0, story: 'main.ink' }] } }
    const game = talking('One.', { cutscene: 'scene', files })
    game.cradl.setControl('key:Space', 1)
    expect([game.run(1).dialogue, ends(game)]).toEqual([undefined, []])
  })
})

describe('the controls', () => {
  it.each(['pointer:0', 'touch:skip', 'key:Space', 'key:Enter', 'key:NumpadEnter', 'key:KeyE', 'pad:0'])(
    '%s advances',
    (control) => {
      expect(tap(talking('One.\nTwo.\nThree.'), control).dialogue.text).toBe('Two.')
    },
  )

  it('never choose by a click or tap elsewhere, or advance by any other', () => {
    expect(tap(talking(ASK), 'pointer:0', 'touch:skip').dialogue.text).toBe('Ready?')
    expect(tap(talking('One.\nTwo.'), 'key:ArrowDown', 'key:KeyX', 'pointer:2').dialogue.text).toBe('One.')
  })

  it('move the selection round, and confirm takes it', () => {
    const game = talking(ASK)
    const selectionsBy = (...controls) => controls.map((control) => tap(game, control) && game.cradl.dialogue.selected)
    expect(selectionsBy('key:ArrowDown', 'key:KeyS', 'pad:13', 'pad:axis1+', 'key:KeyX')).toEqual([1, 2, 0, 1, 1])
    expect(selectionsBy('key:ArrowUp', 'key:KeyW', 'pad:12', 'pad:axis1-', 'pad:12')).toEqual([0, 2, 1, 0, 2])
    expect(tap(game, 'key:Enter').dialogue.text).toBe('Took C.')
  })

  it.each(['key:Backspace', 'pad:1'])('%s skips, and is not offered at a choice', (control) => {
    const game = talking(`One.\nTwo.\n${ASK}`)
    expect(game.cradl.input.canSkip).toBe(true)
    expect([tap(game, control).dialogue.text, game.cradl.input.canSkip]).toEqual(['Ready?', false])
  })

  it('switch auto-advance, and ask for the backlog', () => {
    const game = talking('One.')
    expect(['key:KeyT', 'key:KeyL', 'pad:2', 'pad:3'].map((name) => tap(game, name) && game.cradl.autoAdvance)).toEqual(
      [true, true, false, false],
    )
    expect(actions(game)).toEqual(['autoAdvance', 'backlog', 'autoAdvance', 'backlog'])
  })

  it('only raise their actions while it is paused, and do not act once that resumes it', () => {
    const game = talking('One.\nTwo.')
    game.cradl.pause()
    game.cradl.on('action', ({ action }) => action === 'skipConversation' && game.cradl.resume())
    tap(game, 'key:Space', 'key:KeyT')
    game.cradl.setControl('pad:1', 1)
    expect([game.run(1).dialogue, game.cradl.autoAdvance]).toEqual([shown('One.'), false])
    const context = 'Cinematic.Conversation'
    expect(game.eventsOf('action')).toEqual(
      ['confirm', 'autoAdvance', 'skipConversation'].map((action) => ({ type: 'action', action, context })),
    )
  })

  it("rest under a host's menu, and leave radio chatter alone", () => {
    const game = talking('One.\nTwo.')
    const menu = game.cradl.hold({ input: true })
    game.tick()
    expect(tap(game, 'key:Space').dialogue.text).toBe('One.')
    menu.release()
    const radio = talking('One.\nTwo.', { cutscene: 'radio' })
    expect([tap(radio, 'key:Space').dialogue.text, actions(radio)]).toEqual(['One.', ['fire']])
  })

  it("give way to the map's own, and the press that rebinds them does nothing", () => {
    const game = talking('One.\nTwo.')
    game.cradl.setControl('key:KeyZ', 1)
    game.cradl.setInputMap({
      ...DEFAULT_INPUT_MAP,
      gameplay: { confirm: { controls: ['key:Space'] } },
      'Cinematic.Conversation': { ...CONVERSATION_INPUT, confirm: { controls: ['key:KeyZ'] } },
    })
    expect(tap(game, 'key:Space').dialogue.text).toBe('One.')
    game.cradl.setControl('key:KeyZ', 0)
    expect(tap(game, 'key:KeyZ').dialogue.text).toBe('Two.')
  })
})

it("a host's cinematic over a conversation keeps its presses, whatever their actions are named", () => {
  const game = talking('One.\nTwo.')
  game.cradl.setInputMap({ Shop: { advance: { controls: ['key:KeyN'] } } })
  game.cradl.beginCinematic('Shop')
  game.tick()
  game.cradl.setControl('key:KeyN', 1)
  expect(game.tick().dialogue.text).toBe('One.')
})
