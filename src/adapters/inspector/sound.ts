import { soundFaults } from '../../common/sound-faults.js'
import { tagCovers } from '../../common/tags.js'
import type { AmbienceSource, VolumeChannel } from '../../components/ambience.js'
import { type Answer, sentences } from './answer.js'
import { heldBy, holdsOf } from './holds.js'
import type { Inspected } from './inspected.js'

export interface SourceLine {
  readonly id: string
  readonly category: string
  /** How many suppressions match it. */
  readonly count: number
  readonly state: string
  readonly heard: number
}

const CHANNELS: readonly VolumeChannel[] = ['main', 'music', 'sfx']

const heardOf = (source: Readonly<AmbienceSource>): number => (soundFaults.has(source) ? 0 : source.heard)

function stateOf(cradl: Inspected, source: Readonly<AmbienceSource>): string {
  if (soundFaults.has(source)) return 'cannot play'
  if (source.sounding && (source.leaving || source.suppressions.count > 0)) return 'fading out'
  if (source.suppressions.count > 0) return 'suppressed'
  if (cradl.mixer.gain[source.channel] === 0) return 'muted'
  if (source.gain === 0) return 'gain is 0'
  if (source.fade < 1) return 'fading in'
  return source.heard === 0 && source.at ? 'out of range' : 'playing'
}

export function listSources(cradl: Inspected): SourceLine[] {
  return (cradl.ambience ?? []).map((source) => ({
    id: source.id,
    category: source.category,
    count: source.suppressions.count,
    state: stateOf(cradl, source),
    heard: heardOf(source),
  }))
}

/** Answers "why is it silent?". A browser plays nothing until the page has had a gesture. */
export function explainSound(cradl: Inspected, hadGesture: boolean): Answer {
  const { ambience = [], mixer, playback } = cradl
  const suppressions = holdsOf(cradl, cradl.components.AmbienceSuppression).filter((hold) =>
    ambience.some((source) => tagCovers(hold.category, source.category)),
  )
  const reasons = sentences(
    !hadGesture && 'The browser may hold all sound back until the first click or key.',
    ...CHANNELS.map((channel) => mixer.muted[channel] && `The ${channel} channel is muted.`),
    ...CHANNELS.map((channel) => mixer.volume[channel] === 0 && `The ${channel} volume is 0.`),
    ambience.length === 0 && 'There is no ambience source.',
    ...ambience.map((source) => soundFaults.has(source) && `${source.id} cannot play ${soundFaults.get(source)}.`),
    ...suppressions.map((hold) => `${hold.category} is suppressed ${heldBy(cradl, hold)}.`),
    ...listSources(cradl).map(({ id, state }) => state === 'out of range' && `${id} is out of the listener's range.`),
    ...ambience.map(({ id, gain }) => gain === 0 && `${id} has a gain of 0.`),
    playback && playback.pauses.size > 0 && `The ${playback.kind} is paused, and its sounds with it.`,
  )
  const heard = ambience.filter((source) => heardOf(source) > 0).length
  if (heard === 0 && reasons.length === 0) reasons.push('The sources are about to fade in.')
  if (heard === 0) return { state: 'held', verdict: 'No ambience', reasons }
  return { state: reasons.length > 0 ? 'partly' : 'clear', verdict: `${heard} of ${ambience.length} audible`, reasons }
}
