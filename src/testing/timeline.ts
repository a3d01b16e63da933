import type { CradlEvent } from '../components/events.js'
import type { TraceLine } from './trace.js'

const listed = (items: readonly string[]): string => items.join(', ') || 'none'

/** Times and fades move on every tick, so they are told by their stages. */
function statesOf(line: TraceLine): string[] {
  const { preview, cutscene } = line
  return [
    `loading screen ${line.loading ? 'up' : 'down'}`,
    `intro ${line.intro ?? 'none'}`,
    cutscene ? `cutscene ${cutscene.id} ${cutscene.phase}` : 'cutscene none',
    ...(line.background ? [`background ${listed(line.background.map(({ id, phase }) => `${id} ${phase}`))}`] : ['']),
    line.dialogue?.choices.length ? `choices ${line.dialogue.choices.join(' | ')}` : '',
    `screen ${line.fade === 0 ? 'clear' : line.fade === 1 ? 'black' : 'fading'}`,
    `input ${line.input ?? 'none'}`,
    `HUD ${line.hud ? 'shown' : 'hidden'}`,
    `pawn ${line.pawnVisible ? 'visible' : 'not visible'}`,
    `proxy ${line.proxy ?? 'none'}`,
    `audible ${listed(line.audible)}`,
    `preview ${preview.active ? 'active' : 'inactive'}`,
    `preview ${preview.ready ? 'ready' : 'not ready'}`,
    `cockpit ${preview.cockpit ?? 'none'}`,
    `pilot ${preview.pilot ?? 'none'}`,
    `feed blocks ${listed(preview.blocked)}`,
  ]
}

function describeEvent({ type, ...fields }: CradlEvent): string {
  const values = Object.values(fields).map((value) => (typeof value === 'string' ? value : JSON.stringify(value)))
  return `> ${[type, ...values].join(' ')}`
}

/** A readable account of what changed, and when. */
export function* describeChanges(trace: Iterable<TraceLine>): Generator<string> {
  let before: string[] = []
  for (const line of trace) {
    const states = statesOf(line)
    const changes = states.filter((state, index) => state !== '' && state !== before[index]).join('; ')
    for (const entry of [changes, ...line.events.map(describeEvent)]) {
      if (entry) yield `${line.t.toFixed(3).padStart(8)}  ${entry}`
    }
    before = states
  }
}
