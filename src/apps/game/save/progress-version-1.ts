import * as z from 'zod/mini'

/** Version 1 had a flag for three scenes, beside a CRADL save that left out those that were skipped or failed. */
const run = z.looseObject({
  briefed: z.boolean(),
  wardenFound: z._default(z.boolean(), false),
  lanternLit: z.boolean(),
  bookmark: z.optional(z.nullable(z.looseObject({ scenes: z.unknown() }))),
})

/** CRADL's own version 1, in which a cutscene has been seen if it is listed as completed. */
const cradlSave = z.looseObject({
  entities: z.array(z.looseObject({ Player: z.optional(z.looseObject({ completed: z.array(z.string()) })) })),
})

const NOTHING_SEEN = {
  version: 1,
  entities: [{ Player: { loadout: null, pilot: null, language: null, level: null, seenOnce: [], completed: [] } }],
  events: [],
}

/** Moves the flags into CRADL's save, which is made if there is none. One that is damaged is left for CRADL to report. */
export function fromVersion1(data: unknown): unknown {
  const { briefed, wardenFound, lanternLit, bookmark, ...progress } = run.parse(data)
  const scenes = cradlSave.safeParse(bookmark ? bookmark.scenes : NOTHING_SEEN).data
  if (!scenes) return { ...progress, bookmark }
  const flags = { keeper: briefed, bounty: wardenFound, ending: lanternLit }
  const seen = Object.entries(flags).flatMap(([id, isSet]) => (isSet ? `cutscene:${id}` : []))
  for (const { Player } of scenes.entities) if (Player) Player.completed = [...new Set([...Player.completed, ...seen])]
  return { ...progress, bookmark: { ship: null, ...bookmark, scenes } }
}
