import { type Conversation, StoryState } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { followRenames, type Renames } from '../save/renames.js'
import { BLANK, StoryFile, storeState, storyFileOf, storyPath } from './story-file.js'
import { storyToRead } from './story-state.js'

/** How well a state must fit a file to be taken for its own. Stories that share only their variables come to 0.5. */
const GOOD_FIT = 0.51

const withoutExtension = (path: string): string => path.replace(/(\.ink)?\.\w+$/, '')
export const isBlank = ({ state, threads }: StoryState): boolean => state === null && threads === 0

export function storiesInPack({ content }: Core): Set<string> {
  return new Set(Object.values(content.cutscenes ?? {}).flatMap(({ story }) => (story ? storyPath(story) : [])))
}

function moveState(from: StoryState, to: StoryFile): void {
  const { state, writes, threads, formerly, path } = from
  Object.assign(to.row, {
    state,
    writes,
    threads,
    ahead: false,
    formerly: [...formerly, path].filter((old) => old !== to.path),
  })
  Object.assign(from, BLANK)
}

/** After a restore: moves each state whose file the pack now has under another name. */
export function followRenamedFiles(core: Core, renames: Renames): void {
  const inPack = storiesInPack(core)
  const paths = Object.fromEntries(Object.entries(renames).map((pair) => pair.map(storyPath)))
  for (const row of core.ecs.query(StoryState)) {
    if (inPack.has(row.path) || (isBlank(row) && row.writes.length === 0)) continue
    // A story that only a sequence waits on is not in the pack, so there the table is taken at its word.
    const path = followRenames(row.path, paths, (name) => name !== row.path && (inPack.has(name) || !(name in paths)))
    if (path === row.path || !isBlank(storyFileOf(core, path).row)) continue
    moveState(row, storyFileOf(core, path))
    for (const file of core.ecs.find(StoryFile, row.path)) file.story = null
  }
}

/**
 * Gives a story that has not run the state that was saved under another path, where that file is gone or has only
 * changed its extension. False while it cannot yet be told whether such a file is gone.
 */
export function findOwnState(core: Core, file: StoryFile): boolean {
  const { row, script, path } = file
  if (!script || !isBlank(row) || file.sandbox !== null) return true
  const others = core.ecs.query(StoryFile).filter((other) => other.sandbox === null && other.row.state !== null)
  // A file that was thought renamed is still in use. What the other had no place for is still in its state.
  const heir = others.find((other) => other.row.formerly.includes(path))
  if (heir) {
    storeState(heir)
    Object.assign(row, { state: heir.row.state, threads: heir.row.threads, ahead: false })
    return true
  }
  const inPack = others.length > 0 ? storiesInPack(core) : undefined
  const isTwin = (other: StoryFile): boolean => withoutExtension(other.path) === withoutExtension(path)
  const [best] = others
    .filter((other) => !inPack?.has(other.path) && (!other.script || isTwin(other)))
    .map((other) => ({ other, fit: script.fit?.(other.row.state as string) ?? 0 }))
    .filter(({ fit }) => fit >= GOOD_FIT)
    .sort((a, b) => b.fit - a.fit)
  if (!best) return true
  const { other } = best
  if (other.load?.status === 'pending' && !isTwin(other)) return false
  if (other.load?.status === 'done' && !isTwin(other)) return true
  storeState(other)
  moveState(other.row, file)
  Object.assign(other, { story: null, requested: false })
  file.lostCutscenes.push(...other.lostCutscenes.splice(0))
  return true
}

/** The path of a conversation's story, which may have moved since the conversation was saved. */
export function currentPath({ ecs }: Core, path: string): string {
  const [own] = ecs.find(StoryState, path)
  return own && !isBlank(own)
    ? path
    : (ecs.query(StoryState).find(({ formerly }) => formerly.includes(path))?.path ?? path)
}

/** Goes before the name of a thread that has left this story for another. */
export const threadMarkOf = (path: string): string => `${path}#`

/** Points a conversation at the story that now has its thread. */
export function followThread(core: Core, talk: Conversation): void {
  talk.story = currentPath(core, talk.story)
  const thread = threadMarkOf(talk.story) + talk.thread
  const heir = core.ecs.query(StoryFile).find((file) => storyToRead(core, file)?.isOpen?.(thread))
  if (heir) Object.assign(talk, { story: heir.path, thread })
}

/** True while a story that has not run is loading, and may prove to be this one under another name. */
export function awaitsHeir(core: Core, { row, path }: StoryFile): boolean {
  const mayInherit = (other: StoryFile): boolean => isBlank(other.row) && other.load?.status === 'pending'
  return row.state !== null && core.ecs.query(StoryFile).some(mayInherit) && !storiesInPack(core).has(path)
}
