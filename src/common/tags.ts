/** The tags that the runtime itself names. */
export const Tags = {
  LevelIntro: 'Cinematic.LevelIntro',
  Cutscene: 'Cinematic.Cutscene',
  Conversation: 'Cinematic.Conversation',
  Ambience: 'Ambience',
  Music: 'Ambience.Music',
  PilotSlot: 'Modifier.Pilot',
  InCombat: 'Status.InCombat',
  DeathBlock: 'Pilot.Preview.Block.Death',
} as const

export const TAG_PATTERN = /^[\p{L}\p{M}\p{N}_-]+(\.[\p{L}\p{M}\p{N}_-]+)*$/u
export const TAG_RULE = 'a tag is names of letters, digits, "_" or "-" joined by dots, such as "Ambience.Music"'

/** Matches on dot boundaries: `Ambience` covers `Ambience.Music`, and `Ambience.Music` not `Ambience.Musical`. */
export function tagCovers(filter: string, tag: string): boolean {
  return tag === filter || tag.startsWith(`${filter}.`)
}

/** The tag and each above it. */
export function tagsCovering(tag: string): string[] {
  return tag.split('.').map((_name, index, names) => names.slice(0, index + 1).join('.'))
}
