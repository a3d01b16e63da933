import { Bookmark } from '../../src/components/bookmark.js'
import { defineComponent, type Row } from '../../src/components/define.js'
import { PlaybackState } from '../../src/components/playback.js'
import type { Playback } from '../../src/components/playback-view.js'
import type { Cradl } from '../../src/cradl.js'
import { coreOf } from '../../src/create.js'
import type { Core, Fact } from '../../src/systems/core.js'
import { lettersOf } from '../../src/systems/publish-events.js'
import { Ticket } from '../../src/systems/scene/ticket.js'
import type { Script } from '../../src/systems/scripts/api.js'
import { scripts } from '../../src/systems/scripts/feature.js'
import type { ConversationsApi } from '../../src/systems/story/api.js'

// The invariant that a scene's effects equal those of watching it with the same choices. Its subjects are three
// quests that are played once: a sequence that waits on a story, a story with directions, and a script.

export const ONE_OUTCOME = "a scene's effects equal those of watching it with the same choices"
export const CHOICES = ['Take', 'Refuse']
export const QUESTS = ['quest', 'errand', 'chore']
const SCENES = [...QUESTS, 'reward', 'epilogue']
const COSMETIC = 'sparks'

/** What the game has had of the quest. A game saves its own state with CRADL's, so this is in saves too. */
interface Ledger extends Row {
  /** Sorted, since scenes that play side by side have no order. */
  effects: string[]
  choice: string | null
  /** True once the host has asked for another outcome, as by stopping a plain sequence. */
  waived: boolean
}

export const Ledger = defineComponent<Ledger>('Ledger', { saved: true })

export interface Outcome {
  readonly effects: readonly string[]
  readonly coins: unknown
}

type Game = Cradl & ConversationsApi

function ledgerOf({ ecs }: Core): Ledger {
  const [ledger] = ecs.query(Ledger)
  return ledger ?? ecs.add(Ledger, { entity: ecs.spawn(null, true), effects: [], choice: null, waived: false })
}

const isOfQuest = (playback: Playback | undefined): boolean => SCENES.includes(playback?.id ?? '')

const chore = (note: (effect: string) => void): Script =>
  function* (scene) {
    yield* scene.run('deposit', () => note('deposit'))
    yield* scene.say('Hi')
    yield* scene.all(scene.tween('Gate', 'alpha', 0.5, { over: 1 }), scene.cue('asked'))
    yield* scene.say('Well')
    if ((yield* scene.choose(CHOICES)) === 0) yield* scene.play('reward')
    else yield* scene.command('battle')
    yield* scene.run('pay', () => note('pay'))
  }

/** Notes each effect as the game gets it. Gives a function for the outcome so far. */
export function keepLedger(cradl: Game): () => Outcome {
  const core = coreOf(cradl)
  const story = cradl.story('quest.ink')
  const note = (effect: string): void => {
    if (cradl.disposed) return
    const ledger = ledgerOf(core)
    ledger.effects = [...ledger.effects, effect].sort()
  }
  story.bind('give', (item) => note(`give ${item}`))
  cradl.on('cue', ({ name }, from) => isOfQuest(from) && name !== COSMETIC && note(name))
  cradl.on('valueKept', ({ property, value }, from) => isOfQuest(from) && note(`${property} ${value}`))
  cradl.on('command', ({ name, resumed }, from) => isOfQuest(from) && !resumed && note(name))
  cradl.on('travel', ({ level }, from) => {
    if (!isOfQuest(from)) return
    note(`travel ${level}`)
    cradl.arrive(level, { via: 'travel' })
  })
  cradl.use(scripts).define('chore', chore(note), { cadence: 'once' })
  return () => ({ effects: ledgerOf(core).effects, coins: story.get('coins') })
}

/** Calls back whenever the quest's effects are other than those of watching it, which `watched` has by choice. */
export function watchOneOutcome(cradl: Game, watched: Readonly<Record<string, Outcome>>, onBroken: () => void): void {
  const core = coreOf(cradl)
  const { ecs } = core
  const outcome = keepLedger(cradl)
  const waive = (): void => void Object.assign(ledgerOf(core), { waived: true })
  ledgerOf(core)
  // A game that removes a scene's entity has stopped it.
  ecs.onRemove(PlaybackState, ({ entity }) => {
    if (ecs.isLost(entity) && losesByStop(core, ecs.of(entity, Ticket).handle)) waive()
  })
  // A direction whose actor is missing does nothing.
  cradl.on('problem', ({ message }) => /quest\.ink|scripts|chore/.test(message) && message.includes('Gate') && waive())
  cradl.tap((fact) => {
    if (cradl.disposed) return
    if (fact.kind === 'action' && asksForAnotherOutcome(core, fact)) waive()
    if (fact.kind === 'action' && fact.name === 'choose') {
      const { text = '', choice } = cradl.backlog.findLast((entry) => entry.choice) ?? {}
      if (choice && CHOICES.includes(text)) ledgerOf(core).choice ??= text
    }
    if (fact.kind !== 'delivered') return
    const { choice, waived } = ledgerOf(core)
    const { effects, coins } = outcome()
    // A key may have chosen, which no action tells of.
    const candidates = choice ? [watched[choice]] : Object.values(watched)
    const fits = (whole: Outcome): boolean =>
      isOver(core)
        ? `${effects}` === `${whole.effects}` && (coins ?? whole.coins) === whole.coins
        : effects.every((effect) => countOf(effect, effects) <= countOf(effect, whole.effects))
    if (!waived && !candidates.some(fits)) onBroken()
  })
}

const countOf = (effect: string, effects: readonly string[]): number => effects.filter((one) => one === effect).length

function scenesOf({ ecs }: Core): Playback[] {
  return ecs
    .query(PlaybackState)
    .map(({ entity }) => ecs.of(entity, Ticket).handle)
    .filter(isOfQuest)
}

/** Only a story keeps its place, and a sequence that waits on one. A scene in line behind it then plays before its rest. */
function losesByStop(core: Core, playback: Playback): boolean {
  const hasNextInLine = scenesOf(core).some(({ id }) => id === 'epilogue')
  return (
    isOfQuest(playback) &&
    (playback.id === 'quest' ? !playback.waiting || hasNextInLine : !QUESTS.includes(playback.id))
  )
}

function asksForAnotherOutcome(core: Core, { name, args }: Extract<Fact, { kind: 'action' }>): boolean {
  const scenes = scenesOf(core)
  if (name === 'stop') return scenes.some((playback) => playback.outcome === 'aborted' && losesByStop(core, playback))
  const passesOver = name === 'seek' && args[0] !== 0 && !Object(args[1]).fireSkipped
  return name === 'recast' ? scenes.length > 0 : passesOver && scenes.some(({ id }) => id === 'quest')
}

function isOver(core: Core): boolean {
  const isLeft = ({ scene }: Bookmark): boolean => SCENES.includes(scene.PlaybackRequest.id as string)
  return (
    QUESTS.some((id) => core.player.seen.has(`cutscene:${id}`)) &&
    scenesOf(core).length === 0 &&
    !core.ecs.query(Bookmark).some(isLeft) &&
    !lettersOf(core).some(({ from }) => isOfQuest(from))
  )
}
