import { formatPlace } from '../../../assets/document.js'
import { isObject, type Json, type Path } from '../../../assets/json-edit/tree.js'
import type { Opening } from './mentions.js'

type Opens = Opening['of'] | undefined

/** Ink's names for a branch of a condition, and for one of a row of alternatives. */
const BRANCH = /^(b|s\d+)$/

/** By their places in a compiled story's JSON, the runs of text that open a line or a tag. */
export function openingsInCompiled(root: Json | undefined): Map<string, Opening['of']> {
  const found = new Map<string, Opening['of']>()

  /** `opens` is what the next text would open. Returns what the text after this container would. */
  function walk(container: Json | undefined, path: Path, opens: Opens): Opens {
    // Each branch of a condition is a container of its own, and begins where the first did.
    let [beforeTag, beforeBranches, strings] = [opens, opens, 0]
    for (const [index, token] of (Array.isArray(container) ? container : []).entries()) {
      const at = [...path, index]
      if (token === 'str' || token === '/str') strings += token === 'str' ? 1 : -1
      else if (token === '#') [beforeTag, opens] = [opens, 'tag']
      else if (token === '/#') opens = beforeTag
      else if (typeof token === 'string' && /^\^\s*\S/.test(token)) {
        if (opens === 'tag' || (opens && strings === 0)) found.set(formatPlace(at), opens)
        if (strings === 0 || opens === 'tag') opens = undefined
      } else if (strings > 0) continue
      else if (token === '\n') opens = 'line'
      else if (token === 'out' || token === '<>') opens = undefined
      else if (Array.isArray(token)) {
        if (!Array.isArray((container as Json[])[index - 1])) beforeBranches = opens
        opens = walk(token, at, opens ?? beforeBranches)
      } else if (isObject(token)) {
        // Ink 20 and older has whole tags as tokens.
        if (typeof token['#'] === 'string') found.set(formatPlace([...at, '#']), 'tag')
        const ends = Object.entries(token).flatMap(([name, child]) => {
          const end = walk(child, [...at, name], BRANCH.test(name) ? opens : 'line')
          return BRANCH.test(name) ? [end] : []
        })
        if (ends.length > 0) opens = ends.find(Boolean)
      }
    }
    return opens
  }

  walk(root, ['root'], 'line')
  return found
}
