import { takeBookmark } from '../flow/bookmark.js'
import { type Game, reportProblem } from '../flow/game.js'
import { applyOptions, DEFAULT_OPTIONS, OPTIONS_FORMAT, type Options } from './options.js'
import { PROGRESS_FORMAT } from './progress-format.js'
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
  const { bookmark = null, ...saved } = progressSlot.load() ?? {}
  Object.assign(progress, saved)
  game.bookmark = bookmark
  let options = optionsSlot.load() ?? DEFAULT_OPTIONS
  let stored = JSON.stringify([progress, bookmark])
  let bookmarkedAt = game.arrivals
  let lastBookmark = bookmark
  let due = 0
  applyOptions(cradl, options)

  /** Only a change is written, so that a tab left on the title never overwrites the run of another. */
  function flush(): void {
    due = cradl.time + INTERVAL_SECONDS
    if (game.setAside) return
    // Behind the title, only the first look after a quit is news: the rest is traffic.
    const isNews = game.menus[0] !== 'title' || game.arrivals !== bookmarkedAt
    if (isNews && !game.bookmark) lastBookmark = takeBookmark(game)
    bookmarkedAt = game.arrivals
    const current = JSON.stringify([progress, lastBookmark])
    if (current !== stored && progressSlot.save({ ...progress, bookmark: lastBookmark })) stored = current
  }

  return {
    get options() {
      return options
    },
    change(changes) {
      options = { ...options, ...changes }
      applyOptions(cradl, options)
      optionsSlot.save(options)
    },
    sync() {
      if (cradl.time >= due) flush()
    },
    flush,
  }
}
