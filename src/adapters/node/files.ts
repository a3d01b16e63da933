import { readFileSync, statSync } from 'node:fs'
import { ContentError } from '../../assets/fault.js'
import { decodeText, fileError, refuseOversize } from '../../assets/text.js'

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'the file does not exist',
  ENOTDIR: 'a part of this path is a file, not a folder',
  EISDIR: 'this is a folder, not a file',
  EEXIST: 'something of this name already exists',
  EACCES: 'permission denied',
  EPERM: 'permission denied, or another program has the file open',
  EBUSY: 'another program has the file open',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  ELOOP: 'links on this path lead in a circle',
  ENAMETOOLONG: 'the name is too long',
}

/** Words an error of the file system for a user. */
export function explainFileError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException
  return CAUSES[code ?? ''] ?? message
}

/** Reads a UTF-8 file, or throws a `ContentError` that calls it `name`. */
export function readText(path: string, name: string = path, mostBytes?: number): string {
  try {
    refuseOversize(statSync(path).size, name, mostBytes)
    return decodeText(readFileSync(path), name)
  } catch (error) {
    throw error instanceof ContentError ? error : fileError(name, explainFileError(error))
  }
}
