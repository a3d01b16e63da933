import type { EntityData } from './bookmark.js'
import { defineComponent, type Row } from './define.js'
import { isCount, isFlag, isName, isRecord, isText, isTime, listOf, oneOf, orNull, shapeOf } from './saved-fields.js'

/** The runner that plays a sequence. */
export interface Playhead extends Row {
  /** Sequence time, in seconds. */
  time: number
  /** The time of the next cue, wait or end. Below 0 until it has set off. */
  nextStop: number
  /** Seconds of this tick that are still to pass, while it stands at a cue for the listeners. */
  unspent: number
  /** True from a wait until it finds the wait's runner gone. */
  waiting: boolean
  /** Seconds spent at waits, through which rigs go on idling. */
  idle: number
  lap: number
}

/** A cue or a wait as a save knows it: by what it is, since its place may have changed by the restore. */
export interface Moment {
  readonly name: string
  /** A cue's payload as JSON, or a wait's story. */
  readonly detail: string | null
  /** A seek can pass it without its happening. The playhead stands at the wait that is `running`. */
  readonly state: 'ahead' | 'passed' | 'running' | 'done'
}

export interface Moments {
  readonly cues: readonly Moment[]
  readonly waits: readonly Moment[]
}

/** What a version 1 save knows: places, and a digest of the names at them. */
export interface PlacesPassed {
  readonly nextCue: number
  readonly nextWait: number
  readonly fired: readonly number[]
  readonly digest: number
}

export interface CueCursor extends Row {
  /** The first cue, and the first wait, ahead of the playhead. */
  nextCue: number
  nextWait: number
  /** The wait that began last, or -1. */
  lastWait: number
  /** The indices of the cues that have fired, and of the waits that have begun, in this lap. */
  fired: Set<number> | null
  waited: Set<number> | null
  /** Whether what lies before its starting time is to happen as under a skip. */
  firesSkipped: boolean
  /** What a save had, until the sequence has come to be matched with it. */
  saved: Moments | PlacesPassed | null
  /** Cues that have fired and that a patch took out. Should one come back, it does not fire again. */
  gone: readonly Moment[]
  /** The runners of waits that a seek has left, by the wait's name. */
  suspended: readonly { readonly name: string; readonly runner: EntityData }[]
}

export const Playhead = defineComponent<Playhead>('Playhead', {
  saved: { time: isTime, waiting: isFlag, idle: isTime, lap: isCount, nextStop: null, unspent: null },
})

const areMoments = listOf(shapeOf({ name: isText, detail: isName, state: oneOf('ahead', 'passed', 'running', 'done') }))
const byMoments = shapeOf({ cues: areMoments, waits: areMoments })
const byPlaces = shapeOf({ nextCue: isCount, nextWait: isCount, fired: listOf(isCount), digest: isCount })

export const CueCursor = defineComponent<CueCursor>('CueCursor', {
  saved: {
    firesSkipped: isFlag,
    saved: orNull((saved) => byMoments(saved) || byPlaces(saved)),
    gone: areMoments,
    suspended: listOf(shapeOf({ name: isText, runner: isRecord })),
    nextCue: null,
    nextWait: null,
    lastWait: null,
    fired: null,
    waited: null,
  },
})
