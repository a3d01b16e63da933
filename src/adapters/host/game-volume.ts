/** How loud each install's engine has its own sound, from 0 to 1. */
export const engineVolumes = new WeakMap<object, () => number>()

/** The game's master volume, for sound that reaches the speakers by no mixer of the game's. */
export function gameVolume(cradl: object): number {
  // Howler makes itself a global. Its getter would start an audio context, and it has none for the mute.
  const howler = Reflect.get(globalThis, 'Howler') as unknown as { _muted: boolean; _volume: number } | undefined
  return (howler ? Number(!howler._muted) * howler._volume : 1) * (engineVolumes.get(cradl)?.() ?? 1)
}
