import type { Load, Loader } from '../../assets/loader-port.js'
import { resolvePath } from '../../assets/paths.js'
import type { DirectionCall } from '../../assets/story/port.js'
import { removeItem } from '../../common/lists.js'
import type { Conversation } from '../../components/conversation.js'
import type { Row } from '../../components/define.js'
import type { Needed } from '../../components/playback-view.js'
import { lookUp } from '../checks.js'
import type { Core } from '../core.js'
import { startLoad } from '../loads.js'
import { addNeed, Files, loaderOf, need, needsOf, releaseNeed, Unwatched } from '../scene/files.js'
import { sceneOf } from '../scene/state.js'
import { defineSideTable } from '../world/side-table.js'
import { commandNamed } from './command.js'

/** How many files a conversation keeps besides those ahead of it, in case they are played again. */
const KEPT_BEHIND = 8

interface SoundFile {
  readonly path: string
  start(loader: Loader): Load<unknown>
}

/** On a conversation: the files that it has asked for by their paths, the most recently wanted last. */
interface Sounds extends Row {
  readonly files: Map<string, Needed<unknown>>
}

const Sounds = defineSideTable<Sounds>('Sounds', {
  release(core, { files }) {
    for (const file of files.values()) releaseNeed(core, file)
  },
})

/** The pack's effects are loaded up front, and a command of the game's own may mean anything by its words. */
function fileIn(core: Core, scene: number, story: string, { name, args }: DirectionCall): SoundFile[] {
  const [file] = args
  if (args.length !== 1 || !file || (name !== 'sound' && name !== 'music') || commandNamed(core, name)) return []
  const path = resolvePath(story, file)
  if (name === 'sound') return lookUp(core.content.effects, file) ? [] : [{ path, start: (own) => own.sound(path) }]
  if (file.toLowerCase() === 'off' || !loaderOf(core, scene).music) return []
  return [{ path, start: (own) => own.music?.(path) as Load<unknown> }]
}

/** A scene loads the sounds that it opens with as it does its other files, since they have no time to come later. */
export function needSounds(core: Core, scene: number, story: string, calls: readonly DirectionCall[]): void {
  if (core.ecs.has(scene, Unwatched)) return
  for (const { path, start } of calls.flatMap((call) => fileIn(core, scene, story, call)))
    if (!needsOf(core, scene).some((needed) => needed.path === path)) need(core, scene, { path }, start)
}

/** Has the conversation hold the files of these directions, and gives them. One that was given up has no `load`. */
export function fetchSounds(core: Core, talk: Conversation, calls: readonly DirectionCall[]): Needed<unknown>[] {
  const { ecs } = core
  const { entity } = talk
  return calls
    .flatMap((call) => fileIn(core, entity, talk.story, call))
    .map(({ path, start }) => {
      const opening = needsOf(core, sceneOf(core, entity)).find((needed) => needed.path === path)
      if (opening) return opening
      const { files } = ecs.get(entity, Sounds) ?? ecs.add(Sounds, { entity, files: new Map() })
      const file = files.get(path) ?? { path, load: startLoad(core, path, () => start(loaderOf(core, entity))) }
      files.delete(path)
      files.set(path, file)
      return file
    })
}

/** As `fetchSounds`, and lets go of those that the story has left far behind. */
export function keepSounds(core: Core, talk: Conversation, calls: readonly DirectionCall[]): void {
  const most = new Set(fetchSounds(core, talk, calls)).size + KEPT_BEHIND
  const files = core.ecs.get(talk.entity, Sounds)?.files
  for (const file of [...(files?.values() ?? [])].slice(0, -most)) {
    files?.delete(file.path)
    releaseNeed(core, file)
  }
}

/** Lists a file among the scene's `pending`, so that the player can be told why nothing moves. */
export function awaitSound(core: Core, { entity }: Conversation, file: Needed<unknown>): void {
  const scene = sceneOf(core, entity)
  if (!needsOf(core, scene).includes(file)) addNeed(core, scene, file)
}

export function stopAwaitingSounds(core: Core, { entity }: Conversation): void {
  const needs = core.ecs.get(sceneOf(core, entity), Files)?.needs ?? []
  for (const file of core.ecs.get(entity, Sounds)?.files.values() ?? []) removeItem(needs, file)
}
