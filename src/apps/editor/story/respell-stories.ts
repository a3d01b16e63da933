import { formatPlace } from '../../../assets/document.js'
import { ContentError } from '../../../assets/fault.js'
import { ensure } from '../../../common/maps.js'
import { folded } from '../../../common/names.js'
import type { Change } from '../documents/history.js'
import { Refusal } from '../sequence/lists.js'
import { storyRoots } from '../state/catalog.js'
import { documentAt } from '../state/pack.js'
import { documentsOfKind, respelled, retexted } from '../state/references.js'
import { openingsInCompiled } from './compiled-mentions.js'
import { type Naming, nameIn, type Opening, openingsIn, spelt } from './mentions.js'

type Patch = readonly [from: number, to: number, text: string]

const textOf = (file: string): string => documentAt(file)?.text.value ?? ''

/** A story that does not compile cannot be followed, which matters only if it has the name somewhere. */
function openingsOf(root: string, name: string): Opening[] {
  let hasName = false
  try {
    return openingsIn(root, (file) => {
      hasName ||= folded(textOf(file)).includes(folded(name))
      return textOf(file)
    })
  } catch (error) {
    if (!(error instanceof ContentError)) throw error
    const [{ file, line = 1 }] = error.faults
    if (hasName)
      throw new Refusal(`${root} has ${name} in it, and does not compile. Mend line ${line} of ${file} first`)
    return []
  }
}

/** Takes a tag out with its `#`, and a direction with its line if that holds nothing else. */
function removal({ of, file, at, text }: Opening): Patch {
  const [before, end] = [textOf(file).slice(0, at), at + text.replace(/[\s\0]+$/, '').length]
  if (of === 'tag') return [before.slice(0, before.lastIndexOf('#')).replace(/[ \t]+$/, '').length, end, '']
  const start = Math.max(before.lastIndexOf('\n'), before.lastIndexOf('\r')) + 1
  const rest = /^[ \t]*(\r\n?|\n)/.exec(textOf(file).slice(end))?.[0]
  return rest && before.slice(start).trim() === '' ? [start, end + rest.length, ''] : [at, end, '']
}

/** The changes that make every story spell a name anew, or with null drop what names it. Throws a `Refusal`. */
export function respellStories(
  naming: Naming,
  isName: (name: string) => boolean,
  from: string,
  to: string | null,
): Change[] {
  const patches = new Map<string, Map<number, Patch>>()
  for (const opening of storyRoots().flatMap((root) => openingsOf(root, from))) {
    const { of, file, at, text } = opening
    const [start, end] = nameIn(text, naming[of], isName) ?? []
    if (start === undefined || end === undefined) continue
    const patch: Patch = to === null ? removal(opening) : [at + start, at + end, spelt(to, text.slice(0, start))]
    ensure(patches, file, () => new Map()).set(at, patch)
  }
  return documentsOfKind('story').map((document) => {
    const own = [...(patches.get(document.path)?.values() ?? [])].sort(([one], [other]) => other - one)
    if (own.length > 0)
      return retexted(document, (source) =>
        own.reduce((text, [start, end, put]) => text.slice(0, start) + put + text.slice(end), source),
      )
    const openings = openingsInCompiled(document.parsed.value?.root)
    return respelled(document, (token, path, isKey) => {
      const of = isKey ? undefined : openings.get(formatPlace(path))
      // A run of words starts with a caret, and a whole tag does not.
      const [caret, text] = path.at(-1) === '#' ? ['', token] : ['^', token.slice(1)]
      const [start, end] = (of && nameIn(text, naming[of], isName)) ?? []
      if (start === undefined) return undefined
      const lead = text.slice(0, start)
      return to === null ? caret : `${caret}${lead}${spelt(to, lead)}${text.slice(end)}`
    })
  })
}
