// Makes the mono copies of the game's long sounds that the package carries. It needs ffmpeg.
import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { ROOT } from '../root.js'
import { measure } from '../sounds/master.js'
import { longSoundsIn, MONO_FOLDER, monoCopyOf } from './mono-sounds.js'

const ffmpeg = (...args: string[]): Buffer =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...args], { maxBuffer: 2 ** 28 })
const DOWNMIX = 'pan=mono|c0=0.5*c0+0.5*c1'
/** The samples as a browser plays a mono file: the same on both sides. */
const onBothSides = (file: string, filter = 'anull'): Buffer =>
  ffmpeg('-i', file, '-af', `${filter},pan=stereo|c0=c0|c1=c0`, '-f', 'f32le', '-')

rmSync(MONO_FOLDER, { recursive: true, force: true })
mkdirSync(MONO_FOLDER)
for (const file of longSoundsIn(join(ROOT, 'public/content/sounds'))) {
  const [copy, mixed, wanted] = [monoCopyOf(file), onBothSides(file, DOWNMIX), measure(file, 'music').loudness]
  const gain = wanted - measure(mixed, 'music').loudness
  // A bed is too smooth to hide the step that coarser coding leaves at its seam.
  const quality = basename(file).startsWith('bed') ? '1' : '7'
  ffmpeg('-i', file, '-af', `${DOWNMIX},volume=${gain}dB`, '-q:a', quality, '-id3v2_version', '0', copy)
  const played = onBothSides(copy)
  const { loudness, peak } = measure(played, 'music')
  console.log(
    `${basename(file)}: ${(statSync(copy).size / 1000).toFixed(0)} kB, ${loudness} LUFS for ${wanted}, peak ${peak} dBFS`,
  )
  if (played.length !== mixed.length) throw new Error(`${copy} is not as long as its original, and would not loop`)
  if (Math.abs(loudness - wanted) > 0.5 || peak > -1)
    throw new Error(`${copy} is not as loud as its original, or clips`)
}
