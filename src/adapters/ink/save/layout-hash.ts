import { childOf, type InkContainer } from '../json.js'

/** The fields of a saved ink flow that point into the story. */
const PATH_FIELDS = ['cPath', 'previousContentObject', 'targetPath', 'originalChoicePath']

function pathsIn(saved: unknown): string[] {
  if (typeof saved !== 'object' || saved === null) return []
  return Object.entries(saved).flatMap(([field, value]) =>
    PATH_FIELDS.includes(field) && typeof value === 'string' ? [value] : pathsIn(value),
  )
}

/** What a token does, without its wording, its amount or its target. */
function kindOf(token: unknown): string {
  if (Array.isArray(token)) return '['
  if (typeof token === 'string') return token.startsWith('^') ? '^' : token
  return typeof token === 'object' && token !== null ? Object.keys(token).join() : typeof token
}

/**
 * Ink saves its place as indices, which a changed story would silently read as another place. This sums up the layout
 * of each container that a flow points into. Rewording, and changes to other knots, leave it the same.
 */
export function layoutHash(root: InkContainer, savedFlow: unknown): number {
  let hash = 0
  for (const path of pathsIn(savedFlow)) {
    let token: unknown = root
    for (const step of path.split('.').filter(Boolean)) {
      token = childOf(token, step)
      const layout = Array.isArray(token) ? token.slice(0, -1).map(kindOf).join(' ') : kindOf(token)
      for (const letter of `${layout};`) hash = (Math.imul(hash, 31) + letter.charCodeAt(0)) | 0
    }
  }
  return hash
}
