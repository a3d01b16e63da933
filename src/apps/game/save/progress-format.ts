import type { SaveData } from 'cradl'
import * as z from 'zod/mini'
import type { Bookmark } from '../flow/game.js'
import { LEVEL_IDS } from '../sim/levels.js'
import type { Progress } from '../sim/progress.js'
import { PILOT_IDS, SHIP_IDS } from '../sim/roster.js'
import { fromVersion1 } from './progress-version-1.js'
import type { SlotFormat } from './slot.js'

const count = z.int().check(z.gte(0))
// CRADL checks its own data, as it restores it.
const bookmark = z.object({
  scenes: z.custom<SaveData>(),
  ship: z.nullable(z.object({ x: z.number(), y: z.number(), angle: z.number() })),
})

export type StoredRun = Progress & { bookmark?: Bookmark | null }

export const PROGRESS_FORMAT: SlotFormat<StoredRun> = {
  key: 'lantern-run.progress',
  name: 'progress',
  version: 2,
  upgrades: { 1: fromVersion1 },
  schema: z.object({
    level: z.enum(LEVEL_IDS),
    ship: z.nullable(z.enum(SHIP_IDS)),
    pilot: z.nullable(z.enum(PILOT_IDS)),
    xp: count,
    lumen: count,
    jammerDown: z.boolean(),
    wardenDown: z.boolean(),
    hasEmber: z.boolean(),
    seconds: z.number().check(z.gte(0)),
    kills: count,
    deaths: count,
    bookmark: z.optional(z.nullable(bookmark)),
  }),
}
