import { takeBookmark } from '../flow/bookmark.js'
import { type Game, reportProblem } from '../flow/game.js'
import { quitToTitle } from '../flow/travel.js'
import { applyOptions, DEFAULT_OPTIONS, OPTIONS_FORMAT, type Options } from './options.js'
import { PROGRESS_FORMAT, type StoredRun } from './progress-format.js'
import { createSlot, type SaveStorage } from './slot.js'

const INTERVAL_SECONDS = 1

export interface Saves {
  /** A new object after each change. */
  readonly options: Options
  /** Applies and stores the named options. */
  change(options: Partial<Options>): void
  /** Stores the progress now and then. Call it after every tick. */
  sync(): void
  flush(): void
}

/** Loads the progress and settings into the game, and keeps them stored. */
export function openSaves(game: Game, storage: () => SaveStorage): Saves {
  const { cradl, progress } = game
  const report = (message: string): void => reportProblem(game, message)
  const progressSlot = createSlot(storage, PROGRESS_FORMAT, report)
  const optionsSlot = createSlot(storage, OPTIONS_FORMAT, report)
  const onTitle = (): boolean => game.menus[0] === 'title'
  let stored = ''
  take(progressSlot.load() ?? progress)
  let options = optionsSlot.load() ?? DEFAULT_OPTIONS
  let due = 0
  applyOptions(cradl, options)

  function take({ bookmark = null, ...saved }: StoredRun): void {
    Object.assign(progress, saved)
    game.bookmark = bookmark
    stored = JSON.stringify([progress, bookmark])
  }

  /** One tab has the run at a time: the last to have saved it. Any other waits on the title, and keeps up. */
  function followOtherTabs(): void {
    const newer = progressSlot.loadNewer()
    if (!newer) return
    if (!onTitle()) {
      quitToTitle(game)
      report('Your run has gone on in another tab. Continue takes it up from there.')
    }
    take(newer)
  }

  function flush(): void {
    due = cradl.time + INTERVAL_SECONDS
    if (game.setAside) return
    followOtherTabs()
    const bookmark = onTitle() ? game.bookmark : takeBookmark(game)
    const current = JSON.stringify([progress, bookmark])
    if (current !== stored && progressSlot.save({ ...progress, bookmark })) stored = current
  }

  return {
    get options() {
      return options
    },
    change(changes) {
      options = { ...(optionsSlot.loadNewer() ?? options), ...changes }
      applyOptions(cradl, options)
      optionsSlot.save(options)
    },
    sync() {
      if (cradl.time >= due) flush()
      else if (onTitle()) followOtherTabs()
    },
    flush,
  }
}
