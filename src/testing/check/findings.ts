import { readDocument } from '../../assets/document.js'
import { resolvePath } from '../../assets/paths.js'
import type { Finding, Subject } from './game.js'
import { type Place, type Play, routesBefore, type Trouble } from './play.js'

export function findingOf(subject: Subject, play: Play, { at, cause, picks }: Trouble): Finding {
  const { seed } = play.start
  return {
    ...positionOf(subject, at),
    cause,
    cutscene: play.scene.id,
    choices: play.picks.slice(0, picks).map(({ text }) => text),
    after: routesBefore(play.start).map(({ scene, texts = [] }) => ({ cutscene: scene.id, choices: texts })),
    ...(seed > 0 && { seed }),
  }
}

export function positionOf(subject: Subject, { file, line, cue }: Place): Pick<Finding, 'file' | 'line'> {
  const written = cue === undefined ? undefined : cuesIn(subject, file).find(({ name }) => name === cue)
  return { file: written?.file ?? file, line: written?.line ?? line ?? null }
}

interface WrittenCue extends Pick<Finding, 'file' | 'line'> {
  readonly name: string
  readonly onSkip?: string
}

/** The cues of a sequence that has been seen to load, and of those nested in it. None if its text cannot be had. */
export function cuesIn(subject: Pick<Subject, 'readText'>, file: string): WrittenCue[] {
  if (!subject.readText) return []
  const { data, locate } = readDocument(subject.readText(file), file)
  const { cues = [], sequences = [] } = data as { cues?: WrittenCue[]; sequences?: { sequence: string }[] }
  return [
    ...cues.map(({ name, onSkip }, index) => ({
      name,
      onSkip,
      file,
      line: locate({ path: ['cues', index], cause: '' }).line ?? null,
    })),
    ...[...new Set(sequences.map(({ sequence }) => sequence))].flatMap((nested) =>
      cuesIn(subject, resolvePath(file, nested)),
    ),
  ]
}

export function byPlace(a: Pick<Finding, 'file' | 'line'>, b: Pick<Finding, 'file' | 'line'>): number {
  return Number(a.file > b.file) - Number(a.file < b.file) || (a.line ?? 0) - (b.line ?? 0)
}
