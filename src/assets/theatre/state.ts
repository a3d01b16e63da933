import * as z from 'zod/mini'

// Only what the import reads. Theatre's other fields, and the ones it may add, are let through.
const keyframe = z.object({
  position: z.number(),
  value: z.optional(z.unknown()),
  connectedRight: z.optional(z.unknown()),
  type: z.optional(z.unknown()),
  handles: z.optional(z.unknown()),
})

const track = z.object({
  type: z.optional(z.string()),
  // Builds after 0.7 store the keys by id.
  keyframes: z.optional(z.union([z.array(keyframe), z.object({ byId: z.record(z.string(), keyframe) })])),
})

const objectTracks = z.object({
  trackIdByPropPath: z.optional(z.record(z.string(), z.nullable(z.string()))),
  trackData: z.optional(z.record(z.string(), z.nullable(track))),
})

const sheet = z.object({
  staticOverrides: z.nullish(z.object({ byObject: z.optional(z.record(z.string(), z.unknown())) })),
  sequence: z.nullish(
    z.object({
      length: z.nullish(z.number()),
      tracksByObject: z.optional(z.record(z.string(), z.nullable(objectTracks))),
    }),
  ),
})

export const stateSchema = z.object({ sheetsById: z.record(z.string(), z.nullable(sheet)) })

export type TheatreKeyframe = z.infer<typeof keyframe>
export type TheatreTrack = z.infer<typeof track>
export type TheatreSheet = z.infer<typeof sheet>

export function keyframesOf({ keyframes = [] }: TheatreTrack): TheatreKeyframe[] {
  return Array.isArray(keyframes) ? keyframes : Object.values(keyframes.byId).sort((a, b) => a.position - b.position)
}
