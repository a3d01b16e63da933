import type {
  CheckRequest,
  DiskFile,
  Findings,
  ImportReport,
  PackInfo,
  SaveRequest,
  SaveResult,
  StringsMerge,
} from '../../adapters/node/edit/protocol.js'
import { encodePath } from '../../assets/paths.js'

let base = ''

async function call<Answer>(route: string, method = 'GET', body?: unknown): Promise<Answer> {
  const response = await fetch(`${base}api/${route}`, {
    method,
    body: body instanceof FormData || body instanceof Blob ? body : JSON.stringify(body),
  }).catch(() => {
    throw new Error('the server is not running. Start it again')
  })
  if (!response.ok) throw new Error(await response.text())
  return response.json()
}

const fileRoute = (path: string): string => `file?${new URLSearchParams({ path })}`
const stringsRoute = (query: Record<string, string>): string => `strings?${new URLSearchParams(query)}`

/** The page's side of the edit server. */
export const server = {
  connect(baseUrl: string | URL): void {
    base = new URL(baseUrl, globalThis.location?.href).href
  },
  mediaUrl: (revision: number, path: string): string => `${base}pack/${revision}/${encodePath(path)}`,
  pack: (): Promise<PackInfo> => call('pack'),
  list: (): Promise<string[]> => call('files'),
  read: (path: string): Promise<DiskFile> => call(fileRoute(path)),
  save: (path: string, request: SaveRequest): Promise<SaveResult> => call(fileRoute(path), 'PUT', request),
  trash: (path: string): Promise<void> => call(fileRoute(path), 'DELETE'),
  importFiles(files: readonly File[]): Promise<ImportReport> {
    const form = new FormData()
    for (const file of files) form.append('file', file)
    return call('import', 'POST', form)
  },
  /** The text of a file for a translator, in the format that `name` ends in. `from` is the source's language. */
  exportStrings: (language: string, name: string, from: string): Promise<string> =>
    call(stringsRoute({ language, path: name, from })),
  importStrings: (language: string, file: File): Promise<StringsMerge> =>
    call(stringsRoute({ language, path: file.name }), 'POST', file),
  check: (request: CheckRequest): Promise<Findings> => call('check', 'POST', request),
  /** Reports each change on disk to a file that the page has read. The browser reconnects by itself. */
  watch(onChange: (path: string) => void, onConnection: (up: boolean) => void): void {
    const changes = new EventSource(`${base}api/changes`)
    changes.onmessage = ({ data }) => onChange(JSON.parse(data))
    changes.onopen = () => onConnection(true)
    changes.onerror = () => onConnection(false)
  },
}
