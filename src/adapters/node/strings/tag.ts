import { needsId, newId, withIds } from '../../../assets/strings/new-ids.js'
import { idOf } from '../../../assets/strings/story-text.js'
import { ensure } from '../../../common/maps.js'
import { readText } from '../files.js'
import { openLanguage } from './language-store.js'
import type { OpenPack } from './open-pack.js'
import { writeBack } from './write-back.js'

/** Gives an id to each line and choice that can take one. Returns how many each file got. */
export function tagStories(pack: OpenPack): Map<string, number> {
  const taken = new Set([
    ...pack.texts.flatMap((line) => idOf(line) ?? []),
    ...pack.entries.keys(),
    ...idsLeftOver(pack),
  ])
  // A file that two stories include may be joined to other lines in only one of them.
  const barred = new Set(
    pack.texts.filter((line) => !needsId(line)).map(({ position, tagAt }) => `${tagAt} ${position.file}`),
  )
  const ids = new Map<string, [number, string][]>()
  for (const line of pack.texts.filter(({ position, tagAt }) => !barred.has(`${tagAt} ${position.file}`)))
    ensure(ids, line.position.file, () => []).push([line.tagAt, newId(line, taken)])
  for (const [file, added] of ids) writeBack(file, withIds(readText(file), added))
  return new Map([...ids].map(([file, added]) => [file, added.length]))
}

/** A new line must not come by the translation or the voice of one that was cut. */
function idsLeftOver(pack: OpenPack): string[] {
  const languages = Object.keys(pack.content.languages ?? {}).map((id) => openLanguage(pack, id).definition)
  return [pack.content.voices, ...languages.flatMap(({ subtitles, voices }) => [subtitles, voices])].flatMap((table) =>
    Object.keys(table ?? {}),
  )
}
