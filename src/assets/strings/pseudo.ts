const PLAIN = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ'
/** From Latin-1 and Latin Extended-A, which are the letters that a game's font is next asked for. */
const ACCENTED = 'åbçđéfĝĥïĵķłmñöpqŕšţüvŵxýžÅBÇĐÉFĜĤÏĴĶŁMÑÖPQŔŠŢÜVŴXÝŽ'
/** Markup, a placeholder, or a brace that is only text. */
const KEPT = /(\\[{}]|<[^<>]*>|\{[^{}]*\})/
/** Translations from English are often a third longer. */
const GROWTH = 0.35

/** A text accented, lengthened and in brackets, so that one that is missed or cut off shows at a glance. */
export function pseudoText(source: string): string {
  let owed = 0
  const lengthen = (letter: string): string => {
    const accented = ACCENTED[PLAIN.indexOf(letter)] ?? letter
    owed += GROWTH
    if (owed < 1 || !/[aeiou]|[^\p{sc=Latin}\P{L}]/iu.test(letter)) return accented
    owed--
    return accented + accented.toLowerCase()
  }
  const runs = source.split(KEPT).map((run, index) => (index % 2 ? run : Array.from(run, lengthen).join('')))
  return `[${runs.join('')}${' ~'.repeat(Math.round(owed / 2))}]`
}

export const isPseudo = (text: string): boolean => text.startsWith('[') && text.endsWith(']')
