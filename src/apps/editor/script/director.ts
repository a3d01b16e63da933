import type { ConversationsApi, CradlCore, CradlEvent, Load, Loader, Playback } from 'cradl'
import { ensure, ownValue } from '../../../common/maps.js'
import type { RehearseOptions } from '../../../systems/core-actions.js'
import { callOf } from './calls.js'
import type { Script } from './script.js'
import type { Staged } from './staged.js'
import { stillLines, Take, type TakeListener } from './take.js'

const PAUSE = 'Editor'

/** A game that tells no stories has none of these, and its rehearsal says so. */
export type Install = CradlCore<unknown> & Partial<Pick<ConversationsApi, 'dialogue' | 'advance' | 'selectChoice'>>

export interface Brief extends Pick<RehearseOptions, 'language'> {
  readonly staged: Staged
  readonly playing: boolean
  /** Serves all but the stories. Another loader means that a file has changed. */
  readonly loader: Loader
}

export interface DirectorOptions extends TakeListener {
  readonly rehearse: CradlCore<unknown>['rehearse']
  /** Another story as it is being written, if it is open and compiles. */
  scriptAt(path: string): Script | undefined
  onStart?(): void
  onEvent?(event: CradlEvent): void
}

const loaded = <Value>(value: Value): Load<Value> => ({ status: 'done', value, error: undefined, release() {} })

/** Keeps one install showing a staged line. One take gives way to the next within a tick, so no frame is without either. */
export class Director {
  playback: Playback<unknown> | undefined
  #shown: Brief | undefined
  #stopHolding: (() => void) | undefined
  /** The sequences that directions have played on the way, by path. */
  readonly #parts = new Map<string, ReturnType<Loader['sequence']>>()
  #partsFrom: Loader | undefined

  constructor(
    private readonly cradl: Install,
    private readonly options: DirectorOptions,
  ) {}

  /** Call it before each tick. False while the last picture stays up, for want of a file. */
  show(brief: Brief): boolean {
    if (this.#shown && isSame(this.#shown, brief)) return true
    if (!this.#loadParts(brief)) return false
    const { staged, playing, language } = brief
    const { rehearse, onStart, onEvent } = this.options
    this.#endTake()
    onStart?.()
    const loader = this.#loaderFor(new Take(staged, !playing, playing ? this.options : {}), brief)
    this.playback = rehearse({ story: staged.request.script.path }, { loader, language, onEvent })
    this.#shown = brief
    if (!playing) this.#stopHolding = this.cradl.tap(({ kind }) => kind === 'delivered' && this.#hold(staged))
    return true
  }

  stop(): void {
    this.#endTake()
    this.#releaseParts()
  }

  #endTake(): void {
    this.#stopHolding?.()
    this.playback?.stop()
    this.playback = this.#shown = this.#stopHolding = undefined
  }

  /** Shows the line whole, and stops its time, on the very tick that it comes up. */
  #hold({ selected }: Staged): void {
    const { cradl, playback } = this
    const { dialogue } = cradl
    if (!playback || dialogue?.playback !== playback || dialogue.paused) return
    if (!dialogue.complete) cradl.advance?.()
    if (selected >= 0) cradl.selectChoice?.(selected)
    playback.pause(PAUSE)
  }

  /** What a part leaves has to be known at once, or the directions after it would show late. */
  #loadParts({ staged, loader }: Brief): boolean {
    if (loader !== this.#partsFrom) this.#releaseParts()
    this.#partsFrom = loader
    for (const call of [...staged.before, staged.line].map(callOf)) {
      const { sequence } = (call?.name === 'play' && ownValue(this.cradl.content.cutscenes ?? {}, call.args[0])) || {}
      if (sequence !== undefined) ensure(this.#parts, sequence, () => loader.sequence(sequence))
    }
    return [...this.#parts.values()].every(({ status }) => status !== 'pending')
  }

  #releaseParts(): void {
    for (const load of this.#parts.values()) load.release()
    this.#parts.clear()
  }

  #loaderFor(take: Take, { staged, loader }: Brief): Loader {
    const story: Loader['story'] = (path, engine) => {
      if (path === staged.request.script.path) return loaded(take.script)
      const other = this.options.scriptAt(path)
      return other ? loaded(take.part(other.compiled)) : (loader as Required<Loader>).story(path, engine)
    }
    const sequence: Loader['sequence'] = (path, files) => {
      const { status, value, error } = this.#parts.get(path) ?? {}
      return status ? { status, value, error, release() {} } : loader.sequence(path, files)
    }
    return Object.create(loader, { story: { value: story }, sequence: { value: sequence } })
  }
}

const pictures = new WeakMap<Staged, string>()

/** An edit that the picture has no part in leaves it alone. */
function pictureOf(staged: Staged): string {
  return ensure(pictures, staged, () =>
    JSON.stringify([stillLines(staged), staged.choices, staged.selected, staged.values]),
  )
}

function isSame(a: Brief, b: Brief): boolean {
  if (a.playing !== b.playing || a.loader !== b.loader || a.language !== b.language) return false
  return a.staged === b.staged || (!a.playing && pictureOf(a.staged) === pictureOf(b.staged))
}
