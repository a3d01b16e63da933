import {
  DOMImplementation,
  DOMParser,
  type Document,
  type Element,
  onErrorStopParsing,
  ParseError,
  XMLSerializer,
} from '@xmldom/xmldom'
import { ContentError } from '../../../assets/fault.js'
import { fileError } from '../../../assets/text.js'
import { type Format, notesOf, placeOf } from './format.js'

const NAMESPACE = 'urn:oasis:names:tc:xliff:document:1.2'
const STATES = { new: 'needs-translation', stale: 'needs-review-translation', done: 'translated' } as const

/** XLIFF 1.2, the version that every translation tool reads. */
export const xliff: Format = {
  write(rows, { pack, from, language }) {
    const document = new DOMImplementation().createDocument(NAMESPACE, 'xliff')
    /** Each element has a line of its own, so that files can be compared. */
    const element = (name: string, attributes: Record<string, string>, content: string | Element[]): Element =>
      fill(document.createElementNS(NAMESPACE, name), attributes, content)
    function fill(made: Element, attributes: Record<string, string>, content: string | Element[]): Element {
      for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, value)
      for (const child of typeof content === 'string' ? [content] : ['\n', ...content.flatMap((each) => [each, '\n'])])
        made.appendChild(typeof child === 'string' ? document.createTextNode(child) : child)
      return made
    }
    const units = rows.map((row) =>
      element('trans-unit', { id: row.id, resname: row.id, 'xml:space': 'preserve' }, [
        element('source', {}, row.source),
        element('target', { state: STATES[row.status] }, row.translation),
        element('note', {}, [...notesOf(row), placeOf(row)].join('\n').trim()),
      ]),
    )
    const heading = { original: pack, 'source-language': from, 'target-language': language, datatype: 'plaintext' }
    fill(document.documentElement as Element, { version: '1.2' }, [
      element('file', heading, [element('body', {}, units)]),
    ])
    return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(document)}\n`
  },

  read(text, file) {
    const document = parseXml(text, file)
    const units = [...document.getElementsByTagNameNS('*', 'trans-unit')]
    if (units.length === 0) throw fileError(file, 'it has no <trans-unit>. Save it as XLIFF 1.2')
    const rows = units.map((unit) => {
      // A tool's suggestions have targets too, further down.
      const [source, target] = ['source', 'target'].map((name) =>
        [...unit.children].find(({ localName }) => localName === name),
      )
      const id = unit.getAttribute('resname') || unit.getAttribute('id') || ''
      return {
        id,
        source: source?.textContent ?? undefined,
        translation: target?.textContent ?? '',
        stale: /^needs-(review|adaptation|l10n)/.test(target?.getAttribute('state') ?? ''),
        fault: (cause: string) => ({ file, line: unit.lineNumber, place: id, cause }),
      }
    })
    return {
      rows,
      language: document.getElementsByTagNameNS('*', 'file')[0]?.getAttribute('target-language') ?? undefined,
    }
  },
}

function parseXml(text: string, file: string): Document {
  let cause = ''
  const onError = (level: string, message: string): void => {
    if (level === 'warning') return
    cause ||= message
    onErrorStopParsing()
  }
  try {
    return new DOMParser({ onError }).parseFromString(text, 'text/xml')
  } catch (error) {
    if (!(error instanceof ParseError)) throw error
    const line = error.locator?.lineNumber || undefined
    throw new ContentError([{ file, line, place: '', cause: `this is not well-formed XML: ${cause}` }])
  }
}
