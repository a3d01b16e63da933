import { ownValue } from '../../common/maps.js'
import type { ContentPack, CutsceneDefinition } from '../pack.js'
import { resolvePath } from '../paths.js'

// An open game keeps the pack that it started with. After a deploy, that pack is fitted to the newer one's files.

const isFile = (written: string | undefined, path: string): boolean =>
  written !== undefined && resolvePath('', written) === path

function newerCutscene(id: string, { cutscenes = {}, renamed = {} }: ContentPack): CutsceneDefinition | undefined {
  return ownValue(cutscenes, id) ?? ownValue(cutscenes, ownValue(renamed, id) ?? id)
}

/** The path in a newer pack of the file that a scene of the open one names. */
export function newerPath(path: string, open: ContentPack, newer: ContentPack): string {
  const filesOf = (pack: ContentPack, id: string): (string | undefined)[] => {
    const cutscene = newerCutscene(id, pack)
    return [cutscene?.sequence, cutscene?.story, ownValue(pack.levels, id)?.intro?.sequence]
  }
  for (const id of Object.keys({ ...open.cutscenes, ...open.levels })) {
    const now = filesOf(newer, id)[filesOf(open, id).findIndex((file) => isFile(file, path))]
    if (now) return resolvePath('', now)
  }
  return path
}

/** A newer story may name a cutscene, a speaker or a voice that is new. What the game has in use stays as it is. */
export function addNewEntries(open: object, newer: ContentPack): void {
  const tables = open as Record<string, unknown>
  for (const [name, table] of Object.entries(newer)) {
    tables[name] =
      typeof table === 'object' && !Array.isArray(table) ? { ...table, ...(tables[name] as object) } : table
  }
}

/**
 * As a story is read from a newer build, where it is `newerStory`: its cutscenes start where that build has them start.
 * They are changed in place, since a scene that waits for the story holds its own already.
 */
export function followKnots(open: ContentPack, newer: ContentPack, story: string, newerStory: string): void {
  for (const [id, cutscene] of Object.entries(open.cutscenes ?? {})) {
    if (!isFile(cutscene.story, story)) continue
    const { knot } = cutscene
    const renamed = { story: newerStory, knot: knot && (ownValue(newer.renamed ?? {}, knot) ?? knot) }
    const heir = newerCutscene(id, newer) ?? renamed
    if (heir.story === undefined) continue
    Object.assign(cutscene, { knot: heir.knot, story: isFile(heir.story, newerStory) ? cutscene.story : heir.story })
  }
}
