/** The head of a knot, or one of its choices. It stands for its own lines, and not for those of choices within it. */
export interface Spot {
  readonly id: string
  readonly knot: string
  readonly file: string
  readonly line: number
  /** A choice's words. Empty for a head, and for a fallback. */
  readonly text: string
  /** 0 for a head, 1 for its choices, 2 for theirs. */
  readonly depth: number
  readonly sticky: boolean
  readonly conditional: boolean
  /** True for the first of the choices that are offered together. */
  readonly opens: boolean
  /** The other knots that its lines lead to. */
  readonly leadsTo: string[]
  /** Whether its lines end the scene, and whether they divert within their knot. */
  ends: boolean
  jumps: boolean
}

/** A knot, a stitch, or the top of the story. */
export interface Knot {
  /** `knot` or `knot.stitch`. Empty for the top. */
  readonly name: string
  /** Its head, and then its choices as they are written. */
  readonly spots: Spot[]
}

export interface Structure {
  readonly knots: readonly Knot[]
  /** By file, and then by line: the spot that a line belongs to. Lines that do nothing are left out. */
  readonly owners: ReadonlyMap<string, ReadonlyMap<number, Spot>>
}

/** The spot that a line is on. A line that does nothing, or is in a function without words, is on none. */
export function spotAt({ owners }: Structure, place: { file: string; line: number | null }): Spot | undefined {
  return owners.get(place.file)?.get(place.line ?? 0)
}
