/** Tells the JSON of a sprite sheet from a rig file, which has `frames` too, but never a `frame` in one. */
export function isSheet(data: unknown): boolean {
  const { frames, textures, meta, parts, kind, grid } = Object(data)
  if (parts !== undefined || kind !== undefined) return false
  if (grid !== undefined) return true
  if (Array.isArray(textures)) return textures[0]?.frames !== undefined
  if (typeof frames !== 'object' || frames === null) return false
  return (
    Array.isArray(frames) ||
    meta?.image !== undefined ||
    meta?.app !== undefined ||
    Object.values(frames).some((frame) => Object(frame).frame !== undefined)
  )
}
