import { computed, signal } from '@preact/signals'
import { type PackInfo, TEXT_FILE } from '../../../adapters/node/edit/protocol.js'
import { isObject, type JsonObject, objectAt, textOr } from '../../../assets/json-edit/tree.js'
import type { Document } from '../documents/document.js'
import { Drafts } from '../documents/drafts.js'
import { Workspace } from '../documents/workspace.js'
import { server } from '../server.js'
import type { Mark } from './mark.js'

// These exist once `openPack` has resolved, and never change.
export let packInfo: PackInfo
export let workspace: Workspace<Mark>
export let packDocument: Document
let drafts: Drafts

export async function openPack(baseUrl: string | URL): Promise<void> {
  server.connect(baseUrl)
  packInfo = await server.pack()
  drafts = new Drafts(() => localStorage, packInfo.id)
  workspace = new Workspace<Mark>(server, drafts)
  await workspace.restoreDrafts()
  packDocument = await workspace.open(packInfo.file)
}

export const pack = computed((): JsonObject => packDocument.data.value ?? {})

export const connected = signal(true)
/** Counts every change on disk to a file in use. */
export const diskRevision = signal(0)
/** Counts the changes to images and sounds. */
export const mediaRevision = signal(0)
/** Why a file could not be opened, by its path. */
export const unreadable = signal<ReadonlyMap<string, string>>(new Map())

/** The address of a picture, a sound or a video. It changes when any of them does. */
export function mediaUrl(path: string): string {
  return server.mediaUrl(mediaRevision.value, path)
}

const filesOnDisk = signal<readonly string[]>([])
const listing = computed(() => {
  const paths = new Set(filesOnDisk.value)
  for (const { path, text } of workspace.documents.value.values()) {
    if (text.value === null) paths.delete(path)
    else paths.add(path)
  }
  return [...paths].sort().join('\0')
})
/** Every file in the pack's folder, as it would be after a save. It is the same list while only texts change. */
export const files = computed(() => listing.value.split('\0'))

export async function listFiles(): Promise<void> {
  filesOnDisk.value = await server.list().catch(() => filesOnDisk.value)
}

/** An open file. One that is not open yet is opened, and whatever asked is run again. */
export function documentAt(path: string): Document | undefined {
  const document = workspace.documents.value.get(path)
  if (!document && !unreadable.value.has(path)) {
    workspace.open(path).catch((error: Error) => {
      unreadable.value = new Map(unreadable.value).set(path, error.message)
    })
  }
  return document
}

export type PackSection = 'levels' | 'cutscenes' | 'loadouts' | 'pilots' | 'speakers' | 'languages'

export interface PackEntry {
  readonly id: string
  readonly name: string
  readonly data: JsonObject
}

export function packEntries(section: PackSection): PackEntry[] {
  return Object.entries(objectAt(pack.value, [section]) ?? {}).flatMap(([id, data]) =>
    // A language may be the path of its file.
    isObject(data)
      ? { id, name: textOr(data.name, id), data }
      : section === 'languages'
        ? { id, name: id, data: {} }
        : [],
  )
}

function onChange(path: string): void {
  if (workspace.documents.value.has(path)) {
    workspace.refresh(path).catch((error: Error) => {
      unreadable.value = new Map(unreadable.value).set(path, error.message)
    })
  } else if (!TEXT_FILE.test(path)) mediaRevision.value++
  if (unreadable.value.has(path)) unreadable.value = new Map([...unreadable.value].filter(([other]) => other !== path))
  diskRevision.value++
}

/** Keeps the open files in step with the disk and with other tabs. */
export function followOutsideChanges(): void {
  server.watch(onChange, (up) => {
    // A server that has been restarted watches only what it is asked for again.
    if (up && !connected.value) mediaRevision.value++
    connected.value = up
    if (!up) return
    for (const path of [...workspace.documents.value.keys(), ...unreadable.value.keys()]) onChange(path)
    void listFiles()
  })
  addEventListener('focus', () => {
    // A missing file that was supplied meanwhile is one that nothing watches.
    diskRevision.value++
    void listFiles()
  })
  addEventListener('storage', ({ key }) => {
    const path = drafts.pathOf(key)
    if (path !== undefined) workspace.adoptDraft(path).catch(() => {})
  })
  addEventListener('beforeunload', (event) => {
    if (workspace.unkept.value.length > 0) event.preventDefault()
  })
}
