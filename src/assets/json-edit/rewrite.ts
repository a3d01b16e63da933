import type { Node } from 'jsonc-parser'
import { breaksLine, gapsOf, hasComment } from './gaps.js'
import { type Layout, layoutOf, printValue } from './print.js'
import { dataOf, isObject, type Json, type JsonObject } from './tree.js'

interface Source {
  readonly text: string
  readonly layout: Layout
  readonly origins: Map<object, Node>
}

/** A member of a container as it is to be written, and which of the container's old children it was. */
interface Member {
  readonly was: number | undefined
  print(margin: string): string
}

/**
 * Lets `change` mutate a file's data, and returns the text with only those changes made. Whatever was not touched
 * keeps its bytes, and an item that moves takes its comments along.
 *
 * jsonc-parser's own `modify` cannot serve: a removal deletes the neighbours' comments, removing the last item of a
 * one-line array corrupts it, and every single edit parses the whole file again.
 */
export function rewrite(text: string, tree: Node, change: (data: JsonObject) => void): string {
  const source: Source = { text, layout: layoutOf(text), origins: new Map() }
  const data = dataOf(tree, source.origins)
  if (!isObject(data)) return text
  change(data)
  return text.slice(0, tree.offset) + printContainer(source, data, tree) + text.slice(end(tree))
}

function end(node: Node): number {
  return node.offset + node.length
}

function marginAt(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset) + 1
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? ''
}

function printChild(source: Source, value: Json, old: Node | undefined, margin: () => string): string {
  if (typeof value !== 'object' || value === null) {
    return old && old.value === value ? source.text.slice(old.offset, end(old)) : JSON.stringify(value)
  }
  const origin = source.origins.get(value)
  return origin ? printContainer(source, value, origin) : printValue(value, source.layout, margin())
}

function itemsOf(source: Source, list: Json[], children: Node[]): Member[] {
  const indices = new Map(children.map((child, index) => [child, index]))
  return list.map((item, index) => {
    const scalar = typeof item !== 'object' || item === null
    const old = scalar ? children[index] : source.origins.get(item)
    const was = old && indices.get(old)
    if (old) indices.delete(old)
    return { was, print: (margin) => printChild(source, item, old, () => margin) }
  })
}

function propertiesOf(source: Source, object: JsonObject, children: Node[]): Member[] {
  const { text } = source
  const lastByKey = new Map<string, Node>(children.map((child) => [child.children?.[0].value, child]))
  const members: Member[] = []
  children.forEach((property, was) => {
    const [key, old] = property.children as [Node, Node]
    const value = object[key.value]
    if (value === undefined) return
    const shadowed = lastByKey.get(key.value) !== property
    const print = (): string =>
      shadowed
        ? text.slice(property.offset, end(property))
        : text.slice(property.offset, old.offset) + printChild(source, value, old, () => marginAt(text, key.offset))
    members.push({ was, print })
  })
  for (const [key, value] of Object.entries(object)) {
    if (value === undefined || lastByKey.has(key)) continue
    const print = (margin: string): string =>
      `${JSON.stringify(key)}: ${printChild(source, value, undefined, () => margin)}`
    members.push({ was: undefined, print })
  }
  return members
}

function printContainer(source: Source, value: Json[] | JsonObject, node: Node): string {
  const children = node.children ?? []
  const members = Array.isArray(value) ? itemsOf(source, value, children) : propertiesOf(source, value, children)
  if (members.length !== children.length || members.some(({ was }, index) => was !== index)) {
    return rearrange(source, value, node, members)
  }
  let printed = ''
  let offset = node.offset
  children.forEach((child, index) => {
    printed += source.text.slice(offset, child.offset) + members[index].print('')
    offset = end(child)
  })
  return printed + source.text.slice(offset, end(node))
}

/** Prints a container whose members were added, removed or reordered. */
function rearrange({ text, layout }: Source, value: Json, node: Node, members: Member[]): string {
  const gaps = gapsOf(text, node)
  const margin = marginAt(text, node.offset)
  const old = gaps.members
  if (old.length === 0 && !hasComment(gaps.opening + gaps.closing)) {
    return printValue(value, layout, margin)
  }
  const model = old.findLastIndex(({ lead }) => breaksLine(lead))
  const inner = model >= 0 ? marginAt(text, (node.children as Node[])[model].offset) : margin + layout.indent
  const newLine = layout.eol + inner
  const separator = model >= 0 || old.length === 0 ? newLine : ' '
  const firstLead = old.length === 0 || breaksLine(old[0].lead) ? newLine : (/^\s*/.exec(old[0].lead)?.[0] ?? '')

  // Comments on lines of their own may head a whole section, so they outlive the member below them.
  const kept = new Set(members.map(({ was }) => was))
  const orphans = new Map<number | undefined, string>()
  let pending = ''
  old.forEach(({ lead }, index) => {
    if (kept.has(index)) {
      orphans.set(index, pending)
      pending = ''
    } else if (breaksLine(lead) && hasComment(lead)) pending += lead.trimEnd()
  })

  let printed = text[node.offset] + gaps.opening
  let commentOpen = hasComment(gaps.opening)
  const append = (trivia: string): void => {
    printed += commentOpen && !breaksLine(trivia) ? newLine + trivia.trimStart() : trivia
    commentOpen = false
  }
  const appendOrphans = (comments = ''): void => {
    if (comments === '') return
    printed += comments
    commentOpen = true
  }
  members.forEach(({ was, print }, index) => {
    const own = was === undefined ? undefined : old[was]
    const keepsLead = own && (hasComment(own.lead) || (was === 0) === (index === 0))
    appendOrphans(orphans.get(was))
    append(keepsLead ? own.lead : index === 0 ? firstLead : separator)
    const comma = index < members.length - 1 || gaps.trailingComma ? ',' : ''
    printed += print(separator === ' ' ? margin : inner) + (own?.beforeComma ?? '') + comma + (own?.tail ?? '')
    commentOpen = hasComment(own?.tail ?? '')
  })
  appendOrphans(pending)
  if (members.length > 0 || commentOpen || hasComment(gaps.closing)) append(gaps.closing)
  return printed + text[end(node) - 1]
}
