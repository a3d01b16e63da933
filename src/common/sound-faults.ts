/** Why an ambience source's file does not play. The audio adapter finds out, and the inspector tells. */
export const soundFaults = new WeakMap<object, string>()
