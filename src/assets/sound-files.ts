import type { SoundFiles } from './pack.js'

/** A pack's spelling of a sound, as a loader takes it. */
export function splitSoundFiles(files: SoundFiles): { path: string; fallbacks?: readonly string[] } {
  return typeof files === 'string' ? { path: files } : { path: files[0], fallbacks: files.slice(1) }
}
