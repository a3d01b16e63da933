import * as z from 'zod/mini'
import { PILOT_IDS, SHIP_IDS } from '../sim/fleet.js'
import { LEVEL_IDS } from '../sim/levels.js'
import type { Progress } from '../sim/progress.js'
import type { SlotFormat } from './slot.js'

const count = z.int().check(z.gte(0))

export const PROGRESS_FORMAT: SlotFormat<Progress> = {
  key: 'lantern-run.progress',
  name: 'progress',
  version: 1,
  schema: z.object({
    level: z.enum(LEVEL_IDS),
    ship: z.nullable(z.enum(SHIP_IDS)),
    pilot: z.nullable(z.enum(PILOT_IDS)),
    xp: count,
    lumen: count,
    briefed: z.boolean(),
    jammerDown: z.boolean(),
    wardenDown: z.boolean(),
    hasEmber: z.boolean(),
    lanternLit: z.boolean(),
    seconds: z.number().check(z.gte(0)),
    kills: count,
    deaths: count,
  }),
}
