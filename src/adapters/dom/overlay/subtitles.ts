import type { ShownSubtitle } from '../../../components/screen.js'
import type { CradlCore } from '../../../cradl.js'
import { make, setShown, setText, setVariable } from '../layer.js'
import { drawText } from '../styled-text.js'

/** The player's own choices. They may be changed at any time. */
export interface SubtitleSettings {
  /** Default: true. */
  subtitles: boolean
  /** Multiplies their size. Default: 1. */
  subtitleScale: number
  /** How solid the box behind them is, 0 to 1. Default: 0.8. */
  subtitleBacking: number
}

/** Shows every line that is on, the oldest at the top. Returns its sync. */
export function createSubtitles(cradl: CradlCore, layer: HTMLElement, settings: SubtitleSettings): () => void {
  // A live region has to be in the page before its text is, so the lines inside it are what hide.
  const region = make('cradl-subtitles', layer)
  region.ariaLive = 'polite'
  const rows: ((subtitle: ShownSubtitle | undefined) => void)[] = [createRow(region)]
  return () => {
    const lines = settings.subtitles && !cradl.screen.loading ? cradl.screen.subtitles : []
    while (rows.length > Math.max(1, lines.length)) {
      rows.pop()
      region.lastChild?.remove()
    }
    while (rows.length < lines.length) rows.push(createRow(region))
    for (const [index, show] of rows.entries()) show(lines[index])
    setVariable(region, '--_scale', settings.subtitleScale)
    setVariable(region, '--_backing', settings.subtitleBacking)
    const lang = cradl.player.language ?? ''
    if (region.lang !== lang) region.lang = lang
  }
}

function createRow(region: HTMLElement): (subtitle: ShownSubtitle | undefined) => void {
  const line = make('cradl-subtitle', region)
  const speaker = make('cradl-subtitle-speaker', line)
  const words = make('cradl-subtitle-text', line)
  line.ariaAtomic = 'true'
  // Each has its own direction, since a name in Latin letters may head a line of Arabic.
  speaker.dir = words.dir = 'auto'
  let drawn: ShownSubtitle | undefined | null = null
  return (subtitle) => {
    if (subtitle === drawn) return
    drawn = subtitle
    setShown(line, subtitle !== undefined)
    setShown(speaker, Boolean(subtitle?.speaker))
    setVariable(line, '--_speaker', subtitle?.color ?? '')
    setText(speaker, subtitle?.speaker ?? '')
    drawText(words, subtitle?.text ?? '', subtitle?.spans)
  }
}
