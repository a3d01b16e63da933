import { ensure } from '../../common/maps.js'
import { Conversation } from '../../components/conversation.js'
import type { Core } from '../core.js'
import { reportProblem } from '../report.js'
import type { CutsceneNote } from '../save/format.js'
import { followRenames, type Renames } from '../save/renames.js'
import { cutsceneNamed } from '../scene/presets.js'
import { sceneOf } from '../scene/state.js'
import { requestStory } from './load-stories.js'
import { currentPath, storiesInPack, threadMarkOf } from './moved-stories.js'
import { BLANK, StoryFile, storeState, storyFileOf, storyPath } from './story-file.js'
import { patchFor, storyToRead, storyToRun } from './story-state.js'

// A knot may move to another story. What one story has no place for is offered to each other, and only then named.

const isLoading = ({ load, script }: StoryFile): boolean => !script && load !== null && load.status !== 'failed'

/** After a restore: notes with each story those that its cutscenes have gone to. */
export function noteMovedKnots(core: Core, renames: Renames, saved: readonly CutsceneNote[]): void {
  const exists = (id: string): boolean => cutsceneNamed(core, id) !== undefined
  for (const [id, written, knot] of saved) {
    const now = cutsceneNamed(core, id) ?? cutsceneNamed(core, followRenames(id, renames, exists))
    if (!knot || now?.story === undefined || now.story === written) continue
    const [file] = core.ecs.find(StoryFile, currentPath(core, storyPath(written)))
    if (!file?.row.state || file.path === storyPath(now.story)) continue
    const knots = ensure(file.strays.heirs, requestStory(core, now.story), (): string[] => [])
    if (now.knot === knot && exists(id)) knots.push(knot)
    // If it fails to load, it has been merged into the other.
    file.requested &&= storiesInPack(core).has(file.path)
  }
}

export function placeMovedKnots(core: Core): void {
  for (const file of core.ecs.query(StoryFile)) if (file.sandbox === null) placeStraysOf(core, file)
}

function placeStraysOf(core: Core, file: StoryFile): void {
  const { strays, path } = file
  const hasStrays = storyToRead(core, file)?.hasStrays?.() === true
  const isOffering = hasStrays || strays.effects.size > 0
  if (!isOffering && strays.heirs.size + strays.unnamed.size === 0) return
  const hasLostEffect = !strays.sought && [...strays.effects.values()].includes(true)
  // Every story is fetched only at the first restore after the patch. Later, each is asked as it loads.
  if (hasLostEffect || (!strays.sought && hasStrays && strays.unnamed.size > 0)) {
    strays.sought = true
    for (const other of storiesInPack(core)) requestStory(core, other)
  }
  const others = core.ecs.query(StoryFile).filter((other) => other !== file && other.sandbox === null)
  for (const other of others) if (isOffering || strays.heirs.has(other)) offer(core, file, other)
  if (hasStrays && others.some(isLoading)) return
  const remedy = 'Its data stays in later saves, and the pack\'s "renamed" can place it'
  for (const what of strays.unnamed) reportProblem(core, `The save has ${what}, which ${path} no longer has. ${remedy}`)
  strays.unnamed.clear()
}

function offer(core: Core, from: StoryFile, to: StoryFile): void {
  const { strays, row, script } = from
  if (!to.script || to.inCode || isLoading(from) || strays.offeredTo.has(to)) return
  if (!script && storiesInPack(core).has(from.path)) return
  strays.offeredTo.add(to)
  // Its state as it now stands tells what it has no place for.
  if (script) storyToRun(core, from)
  storeState(from)
  if (row.state === null) return
  const rest = storyToRun(core, to).adopt?.(row.state, {
    ...patchFor(core, to),
    effects: strays.effects,
    knots: strays.heirs.get(to)?.filter((knot) => !script?.hasKnot(knot)) ?? [],
    gone: !script,
    mark: threadMarkOf(from.path),
    placed: (what) => strays.unnamed.delete(what),
    moved(knot, now) {
      to.movedKnots.set(knot, now)
      to.lostCutscenes.push(...from.lostCutscenes.filter(([, lost]) => lost === knot))
      from.lostCutscenes = from.lostCutscenes.filter(([, lost]) => lost !== knot)
    },
  })
  if (rest !== undefined && rest !== row.state) {
    storeState(to)
    Object.assign(row, rest === null ? BLANK : { state: rest })
  }
  const isLast = [...strays.heirs.keys()].every((heir) => strays.offeredTo.has(heir))
  if (!script && isLast && row.state !== null) strays.unnamed.add('knots or variables')
}

/** For a scene. False while a story is loading from which knots may have moved to the scene's own. */
export function hasMovedKnots(core: Core, scene: number, story: string): boolean {
  const { ecs } = core
  placeMovedKnots(core)
  const file = storyFileOf(core, story, scene)
  const isSource = (other: StoryFile): boolean =>
    other.strays.heirs.has(file) ||
    ecs.query(Conversation).some((talk) => talk.story === other.path && sceneOf(core, talk.entity) === scene)
  return !ecs.query(StoryFile).some((other) => other !== file && isLoading(other) && isSource(other))
}
