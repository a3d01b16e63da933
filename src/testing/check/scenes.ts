import { didYouMean } from '../../assets/nearest.js'
import type { ContentPack } from '../../index.js'
import type { Scene } from './play.js'
import type { Stage } from './stage.js'

export function scenesIn({ levels, cutscenes = {} }: ContentPack): Scene[] {
  return [
    ...Object.entries(levels).flatMap(([id, { intro }]): Scene[] =>
      intro ? [{ kind: 'intro', id, file: intro.sequence, repeats: false }] : [],
    ),
    ...Object.entries(cutscenes).map(
      ([id, { sequence, story, cadence }]): Scene => ({
        kind: 'cutscene',
        id,
        file: sequence ?? story ?? id,
        repeats: cadence !== 'once',
      }),
    ),
  ]
}

/** The game's intros and cutscenes, or those of them that were asked for. */
export async function scenesOf(stage: Stage): Promise<Scene[]> {
  const { cradl } = await stage.boot(0)
  const scripts = (cradl.defined ?? []).map(
    (id): Scene => ({ kind: 'cutscene', id, file: `script "${id}"`, repeats: true }),
  )
  const all = [
    ...scenesIn(cradl.content).filter(({ kind, id }) => kind === 'intro' || !cradl.defined?.includes(id)),
    ...scripts,
  ]
  cradl.dispose()
  const ids = all.map(({ id }) => id)
  const wanted = new Set(stage.subject.scenes ?? ids)
  const unknown = stage.subject.scenes?.find((id) => !ids.includes(id))
  if (unknown !== undefined) throw new Error(`There is no scene "${unknown}" to check${didYouMean(unknown, ids)}`)
  return all.filter(({ id }) => wanted.has(id))
}
