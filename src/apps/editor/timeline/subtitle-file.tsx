import type { JSX } from 'preact'
import { replacementsIn } from '../state/languages.js'
import { subtitlesOf } from '../state/subtitles.js'
import { language, showText } from '../state/view.js'
import { inView, pixelsPerSecond, xOf } from './geometry.js'

/** The lines of the sequence's subtitle file, or of the chosen language's own. They are edited as text. */
export function SubtitleFile({ path }: { path: string }): JSX.Element {
  const file = replacementsIn(language.id.value)[path] ?? path
  const { from, to } = inView.value
  const edit = (event: MouseEvent): void => {
    event.stopPropagation()
    showText(file)
  }
  return (
    <>
      {subtitlesOf(file)
        .filter(({ time, duration }) => time <= to && time + duration >= from)
        .map(({ time, duration, speaker, text }) => (
          <div
            key={`${time} ${text}`}
            role="option"
            tabIndex={-1}
            class="span from-file"
            aria-label={`${text} at ${time} s`}
            title={`Double-click to edit ${file}`}
            style={{ left: `${xOf(time)}px`, width: `${Math.max(10, duration * pixelsPerSecond.value - 1)}px` }}
            onDblClick={edit}
          >
            <span>
              {speaker && <b>{speaker} </b>}
              {text}
            </span>
          </div>
        ))}
    </>
  )
}
