import { signal } from '@preact/signals'
import type { CradlCore, CradlEvent, Loader } from 'cradl'
import { splitSoundFiles } from '../../../assets/sound-files.js'
import { ownValue } from '../../../common/maps.js'
import { draftLanguage } from '../stage/draft-language.js'
import { muted } from '../stage/posed.js'
import { offerAnswers } from '../stage/prompt.js'
import { log, noteProblem, problems, trialLog } from '../stage/report.js'
import { mediaUrl } from '../state/pack.js'
import { Director, type Install } from './director.js'
import type { SourcePlace } from './script.js'
import { compileStory } from './scripts.js'
import { prefer, restaging, rolling, staged } from './staging.js'

/** While the scene plays: the line that it has come to, or `ended`. */
export const playedTo = signal<SourcePlace | 'ended' | null>(null)

function withheld(event: CradlEvent): string | undefined {
  if (event.type === 'command') return event.skipping ? undefined : [event.name, ...event.args].join(' ')
  if (event.type === 'cue') return event.skipped ? undefined : `cue ${event.name}`
  return event.type === 'travel' ? `travel ${event.level}` : undefined
}

/** Has one install show what is staged, and tells the page what comes of it. */
export class ScriptShowing {
  readonly #director: Director
  readonly #sounds = new Set<HTMLAudioElement>()

  constructor(
    private readonly cradl: Install,
    rehearse: CradlCore<unknown>['rehearse'],
    onTravel?: (level: string) => void,
  ) {
    this.#director = new Director(cradl, {
      rehearse,
      scriptAt: (path) => compileStory(path).script,
      onStart: () => this.#clear(),
      onChoice: prefer,
      onLine(line) {
        const { file, line: row } = line?.position ?? {}
        if (!line) playedTo.value = 'ended'
        else if (line.text && file && row) playedTo.value = { file, line: row }
      },
      onEvent: (event) => {
        const text = withheld(event)
        noteProblem(event)
        if (text) log(text)
        if (event.type === 'sound') this.#play(event.sound)
        if (event.type === 'travel') onTravel?.(event.level)
      },
    })
  }

  /** Call it before each tick. False while there is nothing to show yet. */
  update(loader: Loader): boolean {
    const brief = staged.value && {
      staged: staged.value,
      playing: rolling.value && !restaging.value,
      loader,
      language: draftLanguage.value,
    }
    const isShown = brief !== null && this.#director.show(brief)
    offerAnswers(this.cradl, rolling.value ? this.#director.playback : undefined)
    return isShown
  }

  stop(): void {
    this.#director.stop()
    this.#clear()
    offerAnswers(this.cradl, undefined)
  }

  #clear(): void {
    for (const sound of this.#sounds) sound.pause()
    this.#sounds.clear()
    problems.value = []
    trialLog.value = []
    playedTo.value = null
  }

  /** The game's audio hears nothing of a rehearsal's `sound`, so the editor plays it. */
  #play(name: string): void {
    const { sound = name, gain = 1 } = ownValue(this.cradl.content.effects ?? {}, name) ?? {}
    const audio = Object.assign(new Audio(mediaUrl(splitSoundFiles(sound).path)), { volume: Math.min(1, gain) })
    this.#sounds.add(audio)
    // The list of faults names a file that is missing.
    if (!muted.value) audio.play().catch(() => {})
  }
}
