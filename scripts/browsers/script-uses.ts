import { readFileSync } from 'node:fs'
import { relative, sep } from 'node:path'
import type { Identifier, Node, SourceFile } from 'typescript/ast'
import * as is from 'typescript/ast/is'
import { API, type Checker, type Symbol as TypeSymbol } from 'typescript/sync'
import { firstKnown, type Use } from './compat-data.js'
import { cssUses } from './css-uses.js'

const STANDARD_LIBRARY = /\/lib\.[\w.]+\.d\.ts$/
const EVENT_TARGETS = ['Element', 'HTMLElement', 'Window', 'Document', 'HTMLMediaElement']

/** The interfaces that take their members from each mixin. MDN files `Element.append` where TypeScript has `ParentNode`. */
type Mixins = ReadonlyMap<string, readonly string[]>

/** What a project's files use of the platform, found by type: a `.at()` of our own is not `Array.prototype.at`. */
export function scriptUses(tsconfig: string, root: string, include: (file: string) => boolean): Use[] {
  const api = new API({ cwd: root })
  try {
    const [{ program, checker }] = api.createSnapshot({ openProjects: [tsconfig] }).getProjects()
    const dom = program.getSourceFileNames().find((name) => name.endsWith('/lib.dom.d.ts'))
    const mixins = mixinsIn(readFileSync(String(dom), 'utf8'))
    return program.getRootFileNames().flatMap((path) => {
      const file = relative(root, path).replaceAll(sep, '/')
      const source = include(file) && program.getSourceFile(path)
      return source ? usesIn(source, file, checker, mixins) : []
    })
  } finally {
    api.close()
  }
}

function mixinsIn(declarations: string): Mixins {
  const mixins = new Map<string, string[]>()
  for (const [, name, bases] of declarations.matchAll(/^interface (\w+) extends ([\w, ]+) \{/gm)) {
    for (const base of bases.split(', ')) mixins.set(base, [...(mixins.get(base) ?? []), name])
  }
  for (const names of mixins.values()) names.sort((a, b) => +EVENT_TARGETS.includes(b) - +EVENT_TARGETS.includes(a))
  return mixins
}

function usesIn(source: SourceFile, file: string, checker: Checker, mixins: Mixins): Use[] {
  const uses: Use[] = []
  const names: Identifier[] = []
  const lineOf = (node: Node): number => source.getLineAndCharacterOfPosition(node.getStart()).line + 1
  function add(node: Node, keys: readonly string[]): string | undefined {
    const feature = firstKnown(keys)
    if (feature) uses.push({ feature, file, line: lineOf(node) })
    return feature
  }

  function visit(node: Node): void {
    if ((is.isTypeNode(node) && !is.isExpressionWithTypeArguments(node)) || is.isImportDeclaration(node)) return
    if (is.isIdentifier(node) && !is.isJsxAttribute(node.parent)) names.push(node)
    if (is.isVariableDeclaration(node) && node.initializer && /^\w*(CSS|STYLE) = `/.test(node.getText())) {
      const css = node.initializer.getText().slice(1, -1)
      uses.push(...cssUses(css.replace(/\$\{[^}]*\}/g, ''), file, lineOf(node.initializer)))
    }
    if (is.isJsxOpeningElement(node) || is.isJsxSelfClosingElement(node)) {
      const tag = node.tagName.getText()
      const attributes = add(node, [`html.elements.${tag}`]) ? node.attributes.properties : []
      for (const attribute of attributes.filter(is.isJsxAttribute)) {
        const name = attribute.name.getText().toLowerCase()
        const events = name.startsWith('on') ? eventKeys(name.slice(2)) : []
        add(attribute, [`html.elements.${tag}.${name}`, `html.global_attributes.${name}`, ...events])
      }
    }
    node.forEachChild(visit)
  }
  visit(source)

  checker.getSymbolAtLocation(names).forEach((found, index) => {
    const node = names[index]
    const { parent } = node
    const destructured = is.isBindingElement(parent) && is.isObjectBindingPattern(parent.parent)
    const symbol = destructured ? checker.getPropertyOfType(checker.getTypeAtLocation(parent.parent), node.text) : found
    if (!symbol?.declarations.some(({ path }) => STANDARD_LIBRARY.test(path))) return
    const member = is.isPropertyAccessExpression(parent) && parent.name === node ? parent : undefined
    const feature = add(node, keysOf(symbol, destructured ? parent.parent : member?.expression, checker, mixins))
    const call = (member ?? node).parent
    if (!(is.isCallExpression(call) || is.isNewExpression(call))) return
    for (const argument of call.arguments ?? []) {
      if (node.text === 'addEventListener' && is.isStringLiteral(argument)) add(argument, eventKeys(argument.text))
      const options = is.isAsExpression(argument) ? argument.expression : argument
      for (const option of is.isObjectLiteralExpression(options) ? options.properties : []) {
        const name = option.getText().split(':')[0]
        const callee = is.isNewExpression(call) ? `${feature}.${node.text}` : feature
        add(option, [`${callee}.options_${name}_parameter`, `${callee}.${name}_parameter`])
      }
    }
  })
  return uses
}

function eventKeys(type: string): string[] {
  return EVENT_TARGETS.map((target) => `api.${target}.${type}_event`)
}

/** The keys that MDN may file a symbol of the standard library under. */
function keysOf(symbol: TypeSymbol, receiver: Node | undefined, checker: Checker, mixins: Mixins): string[] {
  const { name } = symbol
  const declaredIn = symbol.getParent()?.name
  if (!declaredIn) return [`api.${name}`, `api.Window.${name}`, `javascript.builtins.${name}`]
  const builtin = declaredIn
    .replace(/^Readonly|Constructor$|(?<=Iterator)Object$/g, '')
    .replace(/^\w+\d+\w*Array$/, 'TypedArray')
  const type = receiver && checker.getNonNullableType(checker.getTypeAtLocation(receiver)).getSymbol()?.name
  const owners = [type, declaredIn, ...(mixins.get(declaredIn) ?? [])]
  return [
    `api.${receiver?.getText()}.${name}_static`,
    ...owners.flatMap((owner) => [`api.${owner}.${name}`, `api.${owner}.${name.replace(/^on/, '')}_event`]),
    `javascript.builtins.${builtin}.${name}`,
    `javascript.builtins.Intl.${builtin}.${name}`,
    ...(owners.includes('Window') ? [`api.${name}`] : []),
    ...(declaredIn.startsWith('CSSStyle') ? [`css.properties.${name.replace(/[A-Z]/g, '-$&').toLowerCase()}`] : []),
  ]
}
