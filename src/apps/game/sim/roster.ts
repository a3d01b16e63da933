export const SHIP_IDS = ['wren', 'ox', 'sable'] as const
export const PILOT_IDS = ['juno', 'brom', 'tik'] as const
export type ShipId = (typeof SHIP_IDS)[number]
export type PilotId = (typeof PILOT_IDS)[number]
