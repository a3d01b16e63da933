import { escapeUTF8 } from 'entities'

/** Markup that is safe to put in a page. */
export class Html {
  constructor(readonly markup: string) {}
}

type Piece = Html | string | number | false | null | undefined | readonly Piece[]

function markupOf(piece: Piece): string {
  if (piece instanceof Html) return piece.markup
  if (Array.isArray(piece)) return piece.map(markupOf).join('')
  return piece === false ? '' : escapeUTF8(String(piece ?? ''))
}

/** Whatever is put in stays text, unless it was made by this. */
export function html(strings: TemplateStringsArray, ...pieces: Piece[]): Html {
  return new Html(strings.reduce((markup, string, index) => markup + markupOf(pieces[index - 1]) + string))
}

/** Tells a page that a check wrote from any other. */
export const GENERATOR = html`<meta name="generator" content="cradl check">`
