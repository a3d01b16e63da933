import type { CradlCore } from 'cradl'
import { writeSave } from './save.js'

const ENGLISH = {
  walk: 'Arrows or drag: walk',
  talk: 'E: talk',
  fight: 'E: shoo the crows',
  flint: 'flint',
  pie: 'pie',
  restart: 'New game',
  otherLanguage: 'Español',
}

const SPANISH: typeof ENGLISH = {
  walk: 'Flechas o arrastrar: andar',
  talk: 'E: hablar',
  fight: 'E: espantar los cuervos',
  flint: 'pedernal',
  pie: 'tarta',
  restart: 'Nueva partida',
  otherLanguage: 'English',
}

type Word = keyof typeof ENGLISH
type Cradl = Pick<CradlCore, 'player' | 'screen' | 'setLanguage'>

const [hud, hint, language, restart] = ['hud', 'hint', 'language', 'restart'].map(
  (id) => document.getElementById(id) as HTMLElement,
)

export function connectHud(cradl: Cradl, game: Phaser.Game): void {
  language.onclick = () => {
    cradl.setLanguage(cradl.player.language === 'es' ? null : 'es')
    language.blur()
  }
  restart.onclick = () => {
    game.pause()
    writeSave(null)
    location.reload()
  }
}

export function showHud(cradl: Cradl, action: Word, bag: readonly string[]): void {
  const words = cradl.player.language === 'es' ? SPANISH : ENGLISH
  hud.hidden = !cradl.screen.hud || cradl.screen.loading
  hint.textContent = [action, ...bag].map((word) => words[word as Word]).join(' · ')
  language.textContent = words.otherLanguage
  restart.textContent = words.restart
}
