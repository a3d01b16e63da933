import { signal } from '@preact/signals'
import type { ConversationsApi, CradlCore, Playback } from 'cradl'
import { signalAwaitedBy } from '../../stage/waits.js'

export interface Answer {
  readonly label: string
  give(): void
}

/** What a player, or the game, could do to let the previewed scene go on. */
export const answers = signal<readonly Answer[]>([])

let lastSource: unknown

function answersTo(
  cradl: CradlCore<unknown> & Partial<Pick<ConversationsApi, 'dialogue' | 'advance' | 'choose'>>,
  playback: Playback<unknown>,
): Answer[] {
  const name = signalAwaitedBy(cradl, playback)
  if (name !== undefined)
    return [{ label: `Send the signal “${name}”`, give: () => cradl.signal(name, { playback: playback.serial }) }]
  const { dialogue } = cradl
  let teller = dialogue?.playback
  while (teller?.partOf) teller = teller.partOf
  if (!dialogue || teller !== playback) return []
  if (!dialogue.complete || dialogue.choices.length === 0)
    return [{ label: 'Next line', give: () => cradl.advance?.() }]
  return dialogue.choices.map((label, index) => ({ label, give: () => cradl.choose?.(index) }))
}

export function offerAnswers(cradl: CradlCore<unknown>, playback: Playback<unknown> | undefined): void {
  const next = playback ? answersTo(cradl, playback) : []
  const labels = (list: readonly Answer[]): string => JSON.stringify(list.map(({ label }) => label))
  if (lastSource !== cradl || labels(next) !== labels(answers.peek())) answers.value = next
  lastSource = cradl
}
