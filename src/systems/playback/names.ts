/** The real pawn, which a sequence may only watch. */
export const PLAYER = 'Player'
/** The stand-in that wears the active loadout. */
export const PROXY = 'PlayerProxy'
export const RESERVED_BINDINGS: readonly string[] = [PLAYER, PROXY]
