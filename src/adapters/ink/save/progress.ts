import type { Effect, Part, Section } from '../map/part.js'

/** How far the player has come in a story, part by part. It tells what is due when a patch moves an effect. */
export class Progress {
  /** A bit for each part that has run. The first, which is the section's own, says that some of its past is unknown. */
  readonly bits = new Map<Section, bigint>()
  /** The effects that a patch has moved behind the player, and that have yet to happen. */
  readonly owed = new Set<Effect>()
  /** Those that have happened, and that a patch has moved ahead. Each is left out once. */
  readonly spent = new Set<Effect>()

  mark({ section, index }: Part, passed = true): void {
    const [bits, bit] = [this.bits.get(section) ?? 0n, 1n << BigInt(index)]
    this.bits.set(section, passed ? bits | bit : bits & ~bit)
  }

  hasPassed({ section, index }: Part): boolean | undefined {
    return passedIn(this.bits.get(section) ?? 0n, index)
  }

  /** True if the part is a statement or a direction that is to be left out. */
  skips(part: Part): boolean {
    return this.spent.size > 0 && [...this.spent].some((effect) => effect.part === part && !effect.tag)
  }

  /** Notes the parts that have run for a line. Gives the line's tags, less those that have acted before. */
  pass(parts: readonly Part[], tags: readonly string[]): readonly string[] {
    for (const part of parts) this.mark(part)
    const used = [...this.spent].filter(({ part }) => parts.includes(part))
    for (const effect of used) this.spent.delete(effect)
    return used.length === 0 ? tags : tags.filter((tag) => !used.some((effect) => effect.tag === tag))
  }
}

/** Undefined where the bits cannot tell. */
export function passedIn(bits: bigint, index: number): boolean | undefined {
  if ((bits >> BigInt(index)) & 1n) return true
  return bits & 1n ? undefined : false
}
