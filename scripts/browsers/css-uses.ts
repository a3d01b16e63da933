import { type AtRule, type ChildNode, type Declaration, type Node, parse } from 'postcss'
import { compatData, firstKnown, type Use } from './compat-data.js'

/** MDN files a function under the type that it makes, as in `css.types.color.color-mix`. */
const TYPES = ['css.types', ...Object.keys(compatData.css.types).map((type) => `css.types.${type}`)]

const UNITS: readonly (readonly [RegExp, string])[] = [
  [/\dr?lh\b/, 'lh'],
  [/\dr(cap|ch|ex|ic)\b/, 'rcap'],
  [/\dcap\b/, 'cap'],
  [/\dcq[whibm]/, 'container_query_length_units'],
  [/\d[dsl]v[whibm]/, 'viewport_percentage_units_dynamic'],
]

/** The at-rules, selectors, properties, keywords, functions and units of a style sheet that starts on `firstLine`. */
export function cssUses(css: string, file: string, firstLine = 1): Use[] {
  const uses: Use[] = []
  parse(css, { from: file }).walk((node) => {
    if (isGuarded(node)) return
    const line = firstLine - 1 + (node.source?.start?.line ?? 1)
    const prefixed =
      node.type === 'decl' && node.parent?.some((other) => (other as Declaration).prop === `-webkit-${node.prop}`)
    for (const feature of candidatesOf(node, file).map(firstKnown)) {
      if (feature) uses.push({ feature, file, line, prefixed })
    }
  })
  return uses
}

function isGuarded(node: Node | undefined): boolean {
  return node !== undefined && ((node as AtRule).name === 'supports' || isGuarded(node.parent))
}

const namesIn = (text: string, pattern: RegExp): string[] => [...text.matchAll(pattern)].map(([, name]) => name)

/** For each feature of the node, the keys that it may be filed under. */
function candidatesOf(node: ChildNode, file: string): string[][] {
  if (node.type === 'atrule') {
    const rule = `css.at-rules.${node.name}`
    return [[rule], ...namesIn(node.params, /\(([a-z-]+)/g).map((name) => [`${rule}.${name}`])]
  }
  if (node.type === 'rule') {
    // The bundler flattens the nesting of a .css file, but cannot see into a string.
    const nested = node.parent?.type === 'rule' && !file.endsWith('.css')
    const pseudos = namesIn(node.selector, /:([a-z][a-z-]*)/g)
    return [...pseudos, ...(nested ? ['nesting'] : [])].map((name) => [`css.selectors.${name}`])
  }
  if (node.type !== 'decl') return []
  const property = `css.properties.${node.prop}`
  const value = node.value.replace(/"[^"]*"|'[^']*'|--[\w-]+/g, '')
  return [
    [property],
    ...namesIn(value, /(?<![\w#-])([a-z][a-z-]*)(?![\w(-])/g).map((word) => [`${property}.${word}`]),
    ...namesIn(value, /([a-z][a-z-]*)\(/g).map((name) => TYPES.map((type) => `${type}.${name}`)),
    ...namesIn(value, /([a-z]+)\(from /g).map((name) => [`css.types.color.${name}.relative_syntax`]),
    ...UNITS.filter(([pattern]) => pattern.test(value)).map(([, unit]) => [`css.types.length.${unit}`]),
  ]
}
