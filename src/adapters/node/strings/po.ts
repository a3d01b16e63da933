import { type GetTextTranslations, po as gettext } from 'gettext-parser'
import { ContentError } from '../../../assets/fault.js'
import { fileError } from '../../../assets/text.js'
import { type Format, notesOf, placeOf } from './format.js'

/** Gettext's PO. The id is the `msgctxt`, and a stale translation is fuzzy. */
export const po: Format = {
  write(rows, { pack, language }) {
    const translations = rows.map((row) => {
      const comments = {
        extracted: notesOf(row).join('\n'),
        reference: placeOf(row),
        flag: row.status === 'stale' ? 'fuzzy' : '',
      }
      return [row.id, { [row.source]: { msgctxt: row.id, msgid: row.source, msgstr: [row.translation], comments } }]
    })
    const headers = {
      'Project-Id-Version': pack,
      Language: language.replaceAll('-', '_'),
      'MIME-Version': '1.0',
      'Content-Type': 'text/plain; charset=UTF-8',
      'Content-Transfer-Encoding': '8bit',
    }
    return gettext.compile({ charset: 'utf-8', headers, translations: Object.fromEntries(translations) }).toString()
  },

  read(text, file) {
    const { headers, translations } = parsePo(text, file)
    const lines = new Map(text.split(/\r\n?|\n/).map((line, index) => [line.trim(), index + 1]))
    const rows = Object.values(translations)
      .flatMap((context) => Object.values(context))
      .filter(({ msgid, msgctxt }) => msgid !== '' || msgctxt)
      .map(({ msgctxt: id = '', msgid, msgstr, comments }) => ({
        id,
        source: msgid,
        translation: msgstr[0] ?? '',
        stale: /\bfuzzy\b/.test(comments?.flag ?? ''),
        fault: (cause: string) => ({ file, line: lines.get(`msgctxt ${JSON.stringify(id)}`), place: id, cause }),
      }))
    if (rows.length === 0) throw fileError(file, 'it has no msgid')
    return { rows, language: headers?.Language }
  },
}

function parsePo(text: string, file: string): GetTextTranslations {
  try {
    return gettext.parse(text.replace(/\r\n?/g, '\n'), { validation: true })
  } catch (error) {
    const { message, lineNumber: line } = error as Error & { lineNumber?: number }
    throw new ContentError([{ file, line, place: '', cause: `this is not a well-formed PO file: ${message}` }])
  }
}
