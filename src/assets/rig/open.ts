import type { RigRole } from '../../rig/port.js'
import { type JsonDocument, readDocument } from '../document.js'
import { filePath } from '../fields.js'
import { resolvePath } from '../paths.js'
import { select } from '../select.js'
import type { Sheet } from '../sheet/sheet.js'
import { fileError } from '../text.js'
import { planOf, type RigPlan } from './plan.js'
import { checkRig } from './read.js'
import { isPicture, isSheet, NATIVE_ASEPRITE, type RigSource } from './source.js'

export type { RigPlan }

type FetchText = (path: string) => Promise<string>

const EXPORT_FROM_ASEPRITE =
  "this is Aseprite's own file, which CRADL does not read. In Aseprite, choose File > Export Sprite Sheet, tick " +
  'Output File, JSON Data and Tags, and name the .json file here'

/** Opens whatever is named as a rig: a rig file, a sprite sheet or a picture. Throws a `ContentError`. */
export async function planRig(path: string, role: RigRole, readText: FetchText): Promise<RigPlan> {
  return planOf(await fetchRigSource(path, readText), role)
}

async function fetchRigSource(file: string, readText: FetchText): Promise<RigSource> {
  if (isPicture(file)) return { file }
  const text = await readText(refuseNative(file))
  const document = readDocument(text, file)
  if (isSheet(document.data)) return { file, sheet: await fetchSheet(document, text, readText) }
  const path = sheetNamedBy(document)
  if (path === undefined) return { file, data: checkRig(document) }
  const sheetText = await readText(path)
  const sheet = await fetchSheet(readDocument(sheetText, path), sheetText, readText)
  return { file, data: checkRig(document, sheet), sheet }
}

async function fetchSheet(document: JsonDocument, text: string, readText: FetchText): Promise<Sheet> {
  return (await import('../sheet/read.js')).fetchSheet(document, text, readText)
}

export function refuseNative(path: string): string {
  if (NATIVE_ASEPRITE.test(path)) throw fileError(path, EXPORT_FROM_ASEPRITE)
  return path
}

/** The `sheet` of a rig file. A path that is malformed is a fault of the shape. */
export function sheetNamedBy({ data, file }: JsonDocument): string | undefined {
  const [found] = select(data, 'sheet')
  if (!found || !filePath.safeParse(found.text).success) return undefined
  if (isPicture(found.text))
    throw fileError(file, '"sheet" names the JSON of a sprite sheet. For a picture, use "image"')
  return refuseNative(resolvePath(file, found.text))
}
