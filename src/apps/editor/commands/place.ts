import { type JsonObject, listIn, numberOr, objectAt, objectIn, objectsIn } from '../../../assets/json-edit/tree.js'
import { PLAYER, PLAYER_PROXY, SCREEN } from '../../../sequence/names.js'
import { probeVideo } from '../files/media.js'
import { centreOfView } from '../sequence/camera.js'
import { setKey } from '../sequence/edits.js'
import { relativePath, stemOf } from '../sequence/file-names.js'
import { bindingsOf, freeName, insertTimed, itemAt, Refusal, tidy } from '../sequence/lists.js'
import { gameBindings, posed } from '../stage/posed.js'
import { kindOfFile, openAllFiles } from '../state/catalog.js'
import { commitChanges, edit, editPack } from '../state/editing.js'
import { changeLanguage, homeOf, setIn } from '../state/languages.js'
import { notify } from '../state/notices.js'
import { documentAt, mediaUrl, packEntries } from '../state/pack.js'
import { subtitlesOf } from '../state/subtitles.js'
import { language, level, page, sequence, sequencePath, subtitleFile } from '../state/view.js'
import { enterStory, firstKnot } from './create.js'
import { fromOrigin, keyTime } from './keys.js'
import { selectBinding } from './selection.js'

/** A file of the pack, as the open sequence names it. */
export const spelled = (path: string): string => relativePath(sequencePath.value ?? '', path)

export const takenBindings = (): string[] => [
  PLAYER,
  PLAYER_PROXY,
  SCREEN,
  ...bindingsOf(sequence.value),
  ...gameBindings.value,
]

function lastAtLeast(data: JsonObject, seconds: number): void {
  data.duration = Math.max(numberOr(data.duration, 0), Math.ceil(seconds * 100) / 100)
}

/** A new prop stands in the middle of what the camera shows. */
export function placeProp(rig: string, name?: string): boolean {
  const binding =
    name ??
    freeName(
      stemOf(rig).replace(/^./u, (letter) => letter.toUpperCase()),
      takenBindings(),
    )
  const done = edit('Add prop', (data) => {
    listIn(data, 'props').push({ binding, rig: spelled(rig) })
    const place = fromOrigin(data, centreOfView(posed.value.camera))
    return Object.entries(place).map(([axis, value]) => setKey(data, binding, axis, 0, value))
  })
  if (done) selectBinding(binding)
  return done
}

export function placeSound(file: string, time: number, channel = 'sfx'): boolean {
  return edit('Add sound', (data) => {
    // One that starts at the very end would not be heard.
    lastAtLeast(data, time + 0.5)
    return [insertTimed(data, 'sounds', { time, sound: spelled(file), channel })]
  })
}

export async function placeVideo(file: string, time: number): Promise<boolean> {
  const video = await probeVideo(mediaUrl(file))
  if (video?.hasPicture === false) return placeSound(file, time)
  if (!video) notify(`This browser cannot play ${file}. Encode it as H.264 MP4 or as VP9 WebM.`, 'bad')
  return (
    video !== undefined &&
    edit('Add video', (data) => {
      lastAtLeast(data, time + video.seconds)
      return [insertTimed(data, 'videos', { time, video: spelled(file) })]
    })
  )
}

/** With a language chosen, and a file in use already, it becomes that language's file. */
export function placeSubtitles(file: string): boolean {
  const [current, id] = [subtitleFile.value, language.id.value]
  if (current !== undefined && current !== file && id !== null) {
    const home = homeOf(id)
    if (!home) return false
    const [from, to] = [current, file].map((path) => relativePath(home.document.path, path))
    commitChanges('Add subtitle file', [changeLanguage(home, (data) => setIn(data, ['files', from], to))])
    return true
  }
  const lines = subtitlesOf(file)
  return edit('Add subtitle file', (data) => {
    if (current !== undefined && current !== file)
      throw new Refusal(
        `the sequence has ${current} already. Choose a language to add a translation, or change the file in the details`,
      )
    if (objectsIn(data.subtitles).length > 0)
      throw new Refusal('the sequence has subtitles of its own. Delete those first')
    data.subtitles = spelled(file)
    lastAtLeast(
      data,
      lines.reduce((end, { time, duration }) => Math.max(end, time + duration), 0),
    )
    return []
  })
}

export function placeWait(wait: JsonObject, time: number): boolean {
  return edit('Add wait', (data) => {
    let free = time
    while (itemAt(data.waits, free)) free = tidy(free + 0.1)
    return [insertTimed(data, 'waits', { time: free, ...wait })]
  })
}

export function placeNested(file: string, time: number): boolean {
  return edit('Add nested sequence', (data) => [insertTimed(data, 'sequences', { time, sequence: spelled(file) })])
}

export function useAsBackdrop(image: string): void {
  editPack('Set backdrop', (data) => {
    const entry = objectAt(data, ['levels', level.id.value ?? ''])
    if (entry) objectIn(entry, 'backdrop').image = image
  })
}

/** Whether `placeFile` has something to do with a file. */
export function isPlaceable(path: string): boolean {
  const kind = kindOfFile(path)
  if (kind === 'story') return true
  if (!sequence.value || kind === undefined || kind === 'pack' || path === sequencePath.value) return false
  return kind !== 'rig' || documentAt(path)?.data.value?.kind === 'prop'
}

/** Puts a file of the pack on the timeline, at the playhead. With no sequence open, a story becomes a cutscene. */
export async function placeFile(path: string): Promise<boolean> {
  await openAllFiles()
  if (!isPlaceable(path)) return false
  const [kind, time] = [kindOfFile(path), keyTime()]
  page.value = 'sequence'
  if (kind === 'sound') return placeSound(path, time)
  if (kind === 'video') return placeVideo(path, time)
  if (kind === 'subtitles') return placeSubtitles(path)
  if (kind === 'sequence') return placeNested(path, time)
  if (kind !== 'story') return placeProp(path)
  if (sequence.value) return placeWait({ story: spelled(path), knot: firstKnot(path) }, time)
  enterStory(
    freeName(
      stemOf(path),
      packEntries('cutscenes').map(({ id }) => id),
    ),
    path,
  )
  return true
}
