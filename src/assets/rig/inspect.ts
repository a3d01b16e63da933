import { imageDimensionsFromData } from 'image-dimensions'
import { readDocument } from '../document.js'
import { ContentError, type Fault } from '../fault.js'
import { type ImageSize, misfits } from '../sheet/fit.js'
import type { Sheet, SheetPage } from '../sheet/sheet.js'
import { fileError } from '../text.js'
import { type FileSource, lookUp } from '../validate/file-source.js'
import { mediaProblem } from '../validate/media-kind.js'
import { refuseNative } from './open.js'
import { readRigSource } from './read-source.js'
import { isPicture } from './source.js'

export interface RigReport {
  readonly faults: Fault[]
  /** The file itself, and the sheets and sheets' pictures that it leads to. */
  readonly files: string[]
  /** Null if the file could not be read. */
  readonly clips: string[] | null
}

/** Checks whatever is named as a rig, but for the `image` paths of a rig file. Bad content never throws. */
export function inspectRig(path: string, source: FileSource): RigReport {
  const files = [path]
  const readText = (file: string): string => {
    if (file === path) return source.readText(file)
    const { cause } = lookUp(source, path, relativeTo(path, file))
    if (cause) throw fileError(path, `its sheet ${cause}`)
    files.push(file)
    return source.readText(file)
  }
  try {
    const problem = isPicture(refuseNative(path)) && mediaProblem(source.readStart(path), path, 'image')
    if (problem) throw fileError(path, `this ${problem}`)
    const { data, sheet } = readRigSource(path, readText)
    if (!data && sheet?.unplayable) throw fileError(path, sheet.unplayable)
    const clips = [...(sheet?.clips.map(({ name }) => name) ?? []), ...Object.keys(data?.clips ?? {})]
    return { faults: sheet ? pictureFaults(sheet, source, files) : [], files, clips }
  } catch (error) {
    if (!(error instanceof ContentError)) throw error
    return { faults: [...error.faults], files, clips: null }
  }
}

function pictureFaults(sheet: Sheet, source: FileSource, files: string[]): Fault[] {
  const sizes = new Map<string, ImageSize | undefined>()
  const causeFor = ({ file, image }: SheetPage): string | undefined => {
    const written = relativeTo(file, image)
    const { path, cause } = lookUp(source, file, written)
    if (path === undefined) {
      const meant = /Did you mean "(.*)"/.exec(cause ?? '')?.[1] ?? ''
      return `its picture ${isPicture(meant) ? cause : `${JSON.stringify(written)} does not exist. Put it beside the sheet`}`
    }
    files.push(path)
    const start = source.readStart(path)
    const problem = mediaProblem(start, path, 'image')
    if (problem) return `${JSON.stringify(written)} ${problem}`
    sizes.set(image, imageDimensionsFromData(start))
    return cause
  }
  const faults = sheet.pages.flatMap((page) => {
    const cause = causeFor(page)
    return cause ? [{ file: page.file, place: 'meta.image', cause }] : []
  })
  const all = [...faults, ...misfits(sheet, (image) => sizes.get(image))]
  // A checked sheet remembers no lines, so a file that has faults is read again for them.
  return [...new Set(all.map(({ file }) => file))].flatMap((file) => {
    const { locate } = readDocument(source.readText(file), file)
    return all
      .filter((fault) => fault.file === file)
      .map(({ place, cause }) => ({ ...locate({ path: place.replace(/\[.*/s, '').split('.'), cause }), place }))
  })
}

function relativeTo(file: string, target: string): string {
  const [from, to] = [file.split('/').slice(0, -1), target.split('/')]
  const shared = from.findIndex((name, at) => name !== to[at])
  const depth = shared < 0 ? from.length : shared
  return [...from.slice(depth).fill('..'), ...to.slice(depth)].join('/')
}
