import { Bookmark } from '../../components/bookmark.js'
import type { Core } from '../core.js'
import type { CutsceneNote } from '../save/format.js'
import { followRenames, type Renames } from '../save/renames.js'
import { renameScene, reportIfUnmatched, restoreScene } from '../save/restore-scene.js'
import { cutsceneNamed } from '../scene/presets.js'
import { requestStory } from './load-stories.js'
import { currentPath, storiesInPack } from './moved-stories.js'
import { StoryFile, storyPath } from './story-file.js'

// A cutscene that was renamed along with its knot is found only once its story has told where the knot went.

/** After a restore: notes with each story the save's cutscenes in it that the pack no longer has. */
export function noteLostCutscenes(core: Core, renames: Renames, saved: readonly CutsceneNote[]): void {
  const exists = (id: string): boolean => cutsceneNamed(core, id) !== undefined
  for (const file of core.ecs.query(StoryFile)) Object.assign(file, { lostCutscenes: [], movedKnots: new Map() })
  for (const [id, story, knot] of saved) {
    if (!knot || exists(followRenames(id, renames, exists))) continue
    const [file] = core.ecs.find(StoryFile, currentPath(core, storyPath(story)))
    if (file?.row.state) file.lostCutscenes.push([id, knot])
  }
  const lostFiles = core.ecs.query(StoryFile).filter(({ lostCutscenes }) => lostCutscenes.length > 0)
  const inPack = lostFiles.length > 0 ? storiesInPack(core) : undefined
  // Where the file has gone too, any of the pack's may be it.
  if (lostFiles.some(({ path }) => !inPack?.has(path))) for (const path of inPack ?? []) requestStory(core, path)
}

export function seeksCutscene({ ecs }: Core, id: string): boolean {
  return ecs.query(StoryFile).some(({ lostCutscenes }) => lostCutscenes.some(([lost]) => lost === id))
}

/** Once each story has been read or given up. An owed scene then goes on, or is reported. */
export function findLostCutscenes(core: Core): void {
  const { ecs, content, player } = core
  for (const file of ecs.query(StoryFile)) {
    if (file.lostCutscenes.length === 0 || file.load || file.strays.unnamed.size > 0) continue
    for (const [id, knot] of file.lostCutscenes.splice(0)) {
      const moved = file.movedKnots.get(knot)
      const [now = id] =
        Object.entries(content.cutscenes ?? {}).find(
          ([, other]) => moved && other.knot === moved && storyPath(other.story ?? '') === file.path,
        ) ?? []
      for (const scenes of [player.seen, player.completed])
        if (scenes.delete(`cutscene:${id}`)) scenes.add(`cutscene:${now}`)
      for (const { entity, scene, owed } of ecs.query(Bookmark)) {
        if (scene.PlaybackRequest.id !== id) continue
        renameScene(core, scene, { [id]: now })
        if (!owed) continue
        ecs.despawn(entity)
        restoreScene(core, scene)
      }
      reportIfUnmatched(core, id)
    }
  }
}
