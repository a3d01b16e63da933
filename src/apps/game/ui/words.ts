import type { DialogueText, OverlayText } from 'cradl/dom'

const KEY_NAMES: Readonly<Record<string, string>> = {
  Space: 'Espacio',
  Enter: 'Intro',
  Backspace: 'Retroceso',
  Click: 'Clic',
  Tap: 'Toca',
}

const SPANISH: OverlayText & DialogueText = {
  loading: 'Cargando',
  skip: 'Saltar',
  holdToSkip: 'Mantén para saltar',
  dialogue: 'Diálogo',
  choices: 'Opciones',
  next: 'Siguiente',
  auto: 'Auto',
  backlog: 'Historial',
  close: 'Cerrar',
  control: (_, label) => KEY_NAMES[label] ?? label,
}

/** What the overlay and the dialogue box say themselves. Their own words are English. */
export function wordsIn(language: string | null): Partial<OverlayText & DialogueText> {
  return language === 'es' ? SPANISH : {}
}
