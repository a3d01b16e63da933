import { type FlatSequence, type FlatSubtitles, NONE } from './flat.js'
import { inOrder, joined } from './lists.js'
import { Pose, type Program } from './pose.js'
import { loadChannels } from './table.js'
import type { Sequence } from './types.js'

/** A language's own subtitle files, by the file that each replaces. */
export type LanguageFiles = Readonly<Record<string, string>>

export interface LoadedSequence extends Sequence {
  readonly program: Program
  createPose(): Pose
}

/** Makes a flat sequence playable. It needs neither the compiler nor a schema, and checks only the version. */
export function loadSequence(flat: FlatSequence, files: LanguageFiles = {}): LoadedSequence {
  if (flat.version !== 1) throw new Error('this sequence was built by another version of CRADL. Build the pack again')
  const { duration, cues, sounds, videos, waits, props, marks } = flat
  const linesOf = ({ lines, replacements }: FlatSubtitles): FlatSubtitles['lines'] =>
    replacements?.find(([replaced, file]) => files[replaced] === file)?.[2] ?? lines
  const lines = inOrder(joined(flat.subtitles.map(linesOf)), ({ from }) => from)
  const program: Program = {
    flat,
    table: loadChannels(flat.channels),
    lines,
  }
  return {
    duration,
    bindings: flat.bindings.map(({ binding }) => binding),
    cues,
    sounds,
    videos,
    waits,
    props,
    marks,
    inParent: flat.bindings.filter(({ inParent }) => inParent).map(({ binding }) => binding),
    kept: flat.kept.length > 0 ? new Pose(program).keptValues() : [],
    fadesScreen: flat.fade !== NONE,
    subtitleFiles: [...new Set(flat.subtitles.flatMap(({ file }) => file ?? []))],
    program,
    createPose: () => new Pose(program),
  }
}
