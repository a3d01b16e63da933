import { layoutOf } from '../../../assets/json-edit/print.js'

/** A file's text as a text area holds it: with no BOM, and with every line ending in LF. */
export function typedForm(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n')
}

/** The file's text after typing. It keeps its BOM, and the lines above and below the change keep their endings. */
export function afterTyping(text: string, typed: string): string {
  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : ''
  const linesOf = (source: string): string[] => source.match(/[^\r\n]*(\r\n|\r|\n)|[^\r\n]+/g) ?? []
  const [old, lines] = [linesOf(text.slice(bom.length)), linesOf(typed)]
  const most = Math.min(old.length, lines.length)
  let [head, tail] = [0, 0]
  while (head < most && typedForm(old[head]) === lines[head]) head++
  while (head + tail < most && typedForm(old[old.length - 1 - tail]) === lines[lines.length - 1 - tail]) tail++
  const changed = lines
    .slice(head, lines.length - tail)
    .join('')
    .replaceAll('\n', layoutOf(text).eol)
  return bom + old.slice(0, head).join('') + changed + old.slice(old.length - tail).join('')
}
