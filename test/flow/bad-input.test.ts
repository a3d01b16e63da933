import { describe, expect, it } from 'vitest'
import { coreOf } from '../../src/create.js'
import { walkWorld } from '../../src/systems/world/walk.js'
import { INTRO, playingIntro } from '../support/flow.js'

const bed = { id: 'rain', category: 'Ambience.Bed', sound: 'rain.wav' }
const at = { x: 0, y: 0, radius: 1 }
const menu = { via: 'menu' }

const REFUSED = [
  ['arrive', ['nowhere', menu], 'level "nowhere" is unknown: expected quay, reef, deep, hall'],
  ['arrive', ['constructor', menu], 'level "constructor" is unknown'],
  ['arrive', ['deep', { via: 'portal' }], 'route "portal" is unknown: expected menu, travel, direct'],
  ['arrive', ['deep'], 'route undefined is unknown'],
  ['setLoadout', ['yacht'], 'loadout "yacht" is unknown: expected skiff, barge, raft'],
  ['setPilot', [['ana']], 'pilot ana is unknown'],
  ['setPilot', ['zed'], 'pilot "zed" is unknown'],
  ['setLanguage', ['xx'], 'language "xx" is unknown'],
  ['play', ['finale'], 'cutscene "finale" is unknown'],
  ['play', ['duel', { tag: 'a b' }], 'tag "a b" is malformed'],
  ['tick', [-1], 'tick length -1 must be at least 0'],
  ['tick', [Number.NaN], 'tick length NaN must be a finite number'],
  ['tick', ['0.1'], 'tick length "0.1" must be a finite number'],
  ...['', 'A..B', '.A', 'A.', 'A B', 7].map((tag) => ['beginCinematic', [tag], 'is malformed: a tag is names of']),
  ['beginCinematic', ['a b'], 'tag "a b" is malformed'],
  ['beginCinematic', ['gameplay'], 'tag "gameplay" names a built-in context'],
  ['endCinematic', ['system'], 'tag "system" names a built-in context'],
  ['suppressAmbience', ['Ambience.', 'Talk'], 'category "Ambience." is malformed'],
  ['suppressAmbience', ['Ambience', ''], 'reason "" is malformed'],
  ...['releaseAmbience', 'blockFeed', 'unblockFeed'].map((action) => [action, ['?'], 'reason "?" is malformed']),
  ...['pause', 'resume'].map((action) => [action, [''], 'reason "" must be a text that is not empty']),
  ['hold', [{ hud: true, reason: 3 }], 'reason 3 must be a text'],
  ['hold', [{ fade: true, seconds: -1 }], 'fade length -1 must be at least 0'],
  ['configure', [{ fadeInSeconds: 1, fadeSeconds: 1 }], 'setting "fadeSeconds" is unknown'],
  ['configure', [{ fadeInSeconds: -1 }], 'fadeInSeconds -1 must be at least 0'],
  ['configure', [{ maxTickSeconds: 0 }], 'maxTickSeconds 0 must be above 0'],
  ['configure', [{ walkSpeed: 0 }], 'walkSpeed 0 must be above 0'],
  ...['possess', 'markVisualsApplied', 'bind'].map((action) => [action, [999, 'Gate'], 'entity 999 does not exist']),
  ['bind', [2, 'Player'], 'binding "Player" is filled by CRADL'],
  ['bind', [2, 'PlayerProxy'], 'binding "PlayerProxy" is filled by CRADL'],
  ['preload', ['finale'], 'cutscene "finale" is unknown'],
  ['bind', [2, ''], 'binding "" must be a text'],
  ['setAlive', [0], 'alive 0 is unknown: expected true, false'],
  ['seek', [-1], 'seek time -1 must be at least 0'],
  ['setRate', [0], 'rate 0 must be above 0'],
  ['setRate', [Number.NaN], 'rate NaN must be a finite number'],
  ['setControl', ['key:KeyA', 2], 'control value 2 must be at most 1'],
  ['setControl', ['', 1], 'control "" must be a text'],
  ['moveTo', [Number.NaN, 0], 'x NaN must be'],
  ['moveTo', [0, Number.NaN], 'y NaN must be'],
  ['setInputMap', [{ gameplay: { skip: { controls: [] } } }], 'action "skip" cannot be in "gameplay"'],
  ['setInputMap', [{ [INTRO]: { fire: { controls: [] } } }], `action "fire" cannot be in "${INTRO}"`],
  ['setInputMap', [{ gameplay: { fire: null } }], 'action "fire" needs a list of controls'],
  ['setInputMap', [{ gameplay: { fire: { controls: [1] } } }], 'control 1 must be a text'],
  ['addAmbience', [{ ...bed, id: '' }], 'ambience id "" must be'],
  ['addAmbience', [{ ...bed, category: '.' }], 'category "." is malformed'],
  ['addAmbience', [{ ...bed, sound: '' }], 'sound "" must be'],
  ['addAmbience', [{ ...bed, gain: -1 }], 'gain -1 must be'],
  ['addAmbience', [{ ...bed, channel: 'voice' }], 'channel "voice" is unknown: expected music, sfx'],
  ['addAmbience', [{ ...bed, at: { ...at, x: null } }], 'x null must be'],
  ['addAmbience', [{ ...bed, at: { ...at, y: null } }], 'y null must be'],
  ['addAmbience', [{ ...bed, at: { ...at, radius: 0 } }], 'radius 0 must be above 0'],
  ['playMusic', [''], 'sound "" must be'],
  ['setVolume', ['voice', 1], 'channel "voice" is unknown: expected main, music, sfx'],
  ['setVolume', ['main', 1.5], 'volume 1.5 must be at most 1'],
  ['setMuted', ['voice', true], 'channel "voice" is unknown'],
  ['setMuted', ['main', 'yes'], 'muted "yes" is unknown'],
  ['setPreviewVisible', [1], 'visible 1 is unknown'],
  ['reportXp', ['', 1], 'skill "" must be'],
  ['reportXp', ['mining', -1], 'amount -1 must be'],
  ['reportLevelUp', ['', 1], 'skill "" must be'],
  ['reportLevelUp', ['mining', -1], 'level -1 must be'],
  ['reportDamage', [Number.NaN], 'amount NaN must be'],
  ['reportStatus', ['In Combat', true], 'tag "In Combat" is malformed'],
  ['reportStatus', ['Status.InCombat'], 'present undefined is unknown'],
]

const stateOf = ({ cradl }) => JSON.stringify([walkWorld(coreOf(cradl).ecs), cradl.settings, cradl.time])

describe('a refused call', () => {
  it.each(REFUSED)('%s(%j) says why and changes nothing', (action, args, message) => {
    const game = playingIntro()
    const before = stateOf(game)
    expect(() => game.cradl[action](...args)).toThrow(message)
    expect(stateOf(game)).toBe(before)
    expect(game.tick()).toMatchObject({ introTime: 0.1, events: [] })
  })

  it('includes an arrival at a level with a faulty source, in a pack made in code', () => {
    const { content } = playingIntro().cradl
    const levels = { ...content.levels, deep: { ambience: [{ ...bed, category: 'a b' }] } }
    const game = playingIntro({ content: { ...content, levels, cutscenes: undefined } })
    expect(() => game.cradl.arrive('deep', menu)).toThrow('category "a b" is malformed')
    expect(() => game.cradl.play('duel')).toThrow('cutscene "duel" is unknown: expected none')
    expect(game.tick().intro).toBe('playing')
  })
})
