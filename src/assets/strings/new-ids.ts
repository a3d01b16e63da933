import { fingerprint } from './fingerprint.js'
import { idOf, isShown, type StoryText } from './story-text.js'

/** Whether `cradl strings tag` gives it an id. */
export function needsId(line: StoryText): boolean {
  return isShown(line) && !line.obstacle && idOf(line) === undefined
}

/**
 * An id such as `dock_k3x9a`, which joins `taken`. It comes from the text, so that two writers who tag their own copies
 * agree, and it has no dash, so that no spreadsheet takes it for a date.
 */
export function newId({ knot, kind, text }: StoryText, taken: Set<string>): string {
  for (let attempt = 0; ; attempt++) {
    const id = `${knot.split('.')[0] || 'top'}_${fingerprint([attempt, knot, kind, text].join()).slice(-5)}`
    if (taken.has(id)) continue
    taken.add(id)
    return id
  }
}

/** A file's text with a tag put in at each offset, and no other change. */
export function withIds(text: string, ids: readonly (readonly [offset: number, id: string])[]): string {
  const ordered = [...ids].sort(([one], [other]) => one - other)
  const pieces = ordered.map(([offset, id], index) => {
    const gap = text[offset - 1] === '[' ? '' : ' '
    return `${text.slice(ordered[index - 1]?.[0] ?? 0, offset)}${gap}# id: ${id}`
  })
  return pieces.join('') + text.slice(ordered.at(-1)?.[0] ?? 0)
}
