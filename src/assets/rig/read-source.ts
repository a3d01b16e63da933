import { FileRig } from '../../rig/file-rig.js'
import { readDocument } from '../document.js'
import { compileSheet } from '../sheet/compile.js'
import { readSheet } from '../sheet/read.js'
import { refuseNative, sheetNamedBy } from './open.js'
import { checkRig } from './read.js'
import { isPicture, isSheet, type RigSource } from './source.js'

type ReadText = (path: string) => string

/** Reads and checks whatever is named as a rig, for tools that have the files at hand. Throws a `ContentError`. */
export function readRigSource(file: string, readText: ReadText): RigSource {
  if (isPicture(file)) return { file }
  const text = readText(refuseNative(file))
  const document = readDocument(text, file)
  if (isSheet(document.data)) return { file, sheet: readSheet(document, text, readText) }
  const path = sheetNamedBy(document)
  if (path === undefined) return { file, data: checkRig(document) }
  const sheetText = readText(path)
  const sheet = readSheet(readDocument(sheetText, path), sheetText, readText)
  return { file, data: checkRig(document, sheet), sheet }
}

/** A sprite sheet as a prop without its pictures, whose `frame` can be read. Null for any other kind of file. */
export function readSheetRig(file: string, readText: ReadText): FileRig | null {
  if (!/\.jsonc?$/i.test(refuseNative(file))) return null
  const text = readText(file)
  const document = readDocument(text, file)
  if (!isSheet(document.data)) return null
  return new FileRig(compileSheet(file, readSheet(document, text, readText), 'prop'), new Map())
}
