import type { Row } from '../../components/define.js'
import { Direction } from '../../components/direction.js'
import type { EventOf } from '../../components/events.js'
import { Aside } from '../../components/playback.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'
import { call, whenFree } from '../perform.js'
import { lettersOf } from '../publish-events.js'
import { messageOf, reportProblem } from '../report.js'
import { standAside } from '../scene/aside.js'
import { rootOf } from '../scene/state.js'
import { reached } from '../timers.js'
import { defineSideTable } from '../world/side-table.js'
import { clearStage, handOverFade } from './blocking.js'
import { type Command, Directing } from './directing.js'
import type { DirectionKind, Stage } from './stage.js'

const MOST_SECONDS = 30

interface CommandState {
  readonly gameplay: boolean
  /** True from when the handler has given a promise until that settles. */
  waiting: boolean
  waited: number
}

/** On a command whose handler has been called in this launch. */
interface Called extends Row {
  readonly controller: AbortController
}

const Called = defineSideTable<Called>('Called', {
  release({ ecs, gate }, { entity, controller }) {
    // The game's abort listeners may call actions.
    if ((ecs.get(entity, Direction)?.state as CommandState | null)?.waiting)
      gate.deferred.push(() => controller.abort())
  },
})

export function commandNamed({ ecs, player }: Core, name: string): Command | undefined {
  return ecs.of(player.entity, Directing).commands.get(name)
}

/** A call of the game's own. It goes out as an event, so that its handler runs in order with the listeners. */
export const command: DirectionKind<unknown, CommandState> = {
  forms: [],
  does: '',
  interrupts: ({ core, direction }) => commandNamed(core, direction.call.name)?.gameplay === true,
  // The handler runs with the listeners.
  needsRound: ({ core, direction }) => isOnItsWay(core, direction),
  start(stage) {
    const state = { gameplay: command.interrupts?.(stage) === true, waiting: false, waited: 0 }
    send(stage, state, false)
    return { ...state, seconds: null }
  },
  endedAgo(stage, state) {
    const { core, direction } = stage
    if (isOnItsWay(core, direction)) return undefined
    if (state.waiting && !core.ecs.has(direction.entity, Called)) send(stage, state, true)
    else if (!state.waiting) return hasStageBack(stage) ? Infinity : undefined
    state.waited += core.session.delta
    if (!state.gameplay && reached(state.waited, MOST_SECONDS))
      throw new Error(`it did not finish within ${MOST_SECONDS} s`)
    return undefined
  },
  finish(stage, state) {
    const { core, direction } = stage
    if (state.gameplay && (state.waiting || isOnItsWay(core, direction))) return false
    if (state.waiting && !core.ecs.has(direction.entity, Called) && !isOnItsWay(core, direction))
      send(stage, state, true)
    return true
  },
}

function send(stage: Stage, { gameplay }: CommandState, resumed: boolean): void {
  const { core, direction, troupe, unwatched } = stage
  const {
    id,
    at,
    call: { name, args, named },
  } = direction
  if (gameplay && !core.ecs.has(troupe.entity, Sandboxed)) {
    handOverFade(core, troupe.blocking)
    clearStage(core, troupe)
    standAside(core, rootOf(core, direction.entity))
  }
  stage.raise({ type: 'command', name, args, named, skipping: unwatched !== undefined && !gameplay, resumed, id, at })
}

/** After gameplay, the scene asks for its holds again, and waits for them. */
function hasStageBack({ core, direction }: Stage): boolean {
  const aside = core.ecs.get(rootOf(core, direction.entity), Aside)
  if (aside) aside.returning = true
  return !aside
}

function isOnItsWay(core: Core, { id }: Direction): boolean {
  return lettersOf(core).some(({ event, heard }) => !heard && event.type === 'command' && event.id === id)
}

/** The listener that calls the game's handlers. What comes of each is an action, so that a recording has it. */
export function callHandler(core: Core, { name, args, named, skipping, resumed, id, at }: EventOf<'command'>): void {
  const controller = new AbortController()
  const settle = (): void => whenFree(core, () => controller.signal.aborted || call(core, 'settleCommand', id))
  const fail = (error: unknown): void => {
    const message = `${at}: ${name}: it threw: ${messageOf(error)}`
    if (!controller.signal.aborted) whenFree(core, () => call(core, 'reportProblem', message))
  }
  const handler = commandNamed(core, name)?.handler
  const [direction] = core.ecs.find(Direction, id)
  // A save that the handler makes counts it as done.
  if (direction) (direction.state as CommandState).waiting = false
  try {
    if (!handler)
      reportProblem(core, `${at}: ${name}: there is no such direction, and the game has given no such command`)
    const result = handler?.({ args, named, skipping, resumed, signal: controller.signal }) as
      | PromiseLike<unknown>
      | undefined
    if (typeof result?.then !== 'function') return
    if (direction && core.ecs.holds(Direction, direction)) {
      call(core, 'awaitCommand', id)
      core.ecs.add(Called, { entity: direction.entity, controller })
    } else if (direction) controller.abort()
    result.then(settle, (error) => {
      fail(error)
      settle()
    })
  } catch (error) {
    fail(error)
  }
}

export function awaitCommand(core: Core, id: string): void {
  for (const { entity, state } of core.ecs.find(Direction, id)) {
    Object.assign(state ?? {}, { waiting: true })
    core.ecs.add(Called, { entity, controller: new AbortController() })
  }
}

export function settleCommand(core: Core, id: string): void {
  for (const { state } of core.ecs.find(Direction, id)) Object.assign(state ?? {}, { waiting: false })
}
