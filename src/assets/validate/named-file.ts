import { NATIVE_ASEPRITE } from '../rig/source.js'
import type { StoryEngine } from '../story/port.js'
import type { FileGraph } from './file-graph.js'
import { kindOf } from './file-kind.js'
import type { FileSource } from './file-source.js'
import { mediaKindNamed, mediaProblem } from './media-kind.js'

/** Inky's export for the web is a script. */
const STORY = /\.(ink|js)$/i
const SCENARIO = 'this is a scenario, which cradl simulate checks and runs'
const UNKNOWN_KIND =
  'this is not a pack (an object with "cutscenes" or "levels"), a sequence (with "duration") or a rig (with "kind" and "parts")'

/** Takes in a file that no other names, so that its kind must be told from its name or its keys. */
export function addNamedFile(path: string, graph: FileGraph, source: FileSource, engine: StoryEngine): void {
  graph.opened.add(path)
  const media = mediaKindNamed(path)
  if (media) {
    const problem = graph.attempt(() => mediaProblem(source.readStart(path), path, media))
    if (problem) graph.report([{ file: path, place: '', cause: `this ${problem}` }])
  } else if (NATIVE_ASEPRITE.test(path)) graph.addRig(path)
  else if (/\.(vtt|srt)$/i.test(path)) graph.subtitles.add(path)
  else if (STORY.test(path)) addStory(path, graph, source, engine)
  else addJson(path, graph, source, engine)
}

function addJson(path: string, graph: FileGraph, source: FileSource, engine: StoryEngine): void {
  const parsed = graph.parse(path)
  if (!parsed) return
  const kind = kindOf(parsed.document.data)
  if (kind === 'sheet') graph.addRig(path)
  else if (kind === 'story') addStory(path, graph, source, engine)
  else if (kind && kind !== 'scenario') graph.add({ ...parsed, kind })
  else graph.report([parsed.document.locate({ path: [], cause: kind ? SCENARIO : UNKNOWN_KIND })])
}

function addStory(path: string, graph: FileGraph, source: FileSource, engine: StoryEngine): void {
  const script = graph.attempt(() =>
    engine.compile(path, (file) => {
      const text = source.readText(file)
      graph.opened.add(file)
      return text
    }),
  )
  graph.report([], script?.outline?.().warnings)
}
