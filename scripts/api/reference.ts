import {
  ApiDeclaredItem,
  type ApiEntryPoint,
  type ApiItem,
  ApiItemKind,
  ApiNamespace,
} from '@microsoft/api-extractor-model'
import { ENTRIES, readDeclarations } from './extract.js'
import { renderFormats } from './formats.js'

const INTRODUCTION = `# API reference

\`npm run api\` writes this page from the source and its comments. To get started, read [the tutorial](tutorial.md).
The verbs of \`cradl\` are under [CoreActions](#coreactions). Times are seconds and angles are degrees.
Every field of a JSON file is under [File formats](#file-formats), and the [glossary](glossary.md) explains the words.`

const KIND_ORDER = [ApiItemKind.Function, ApiItemKind.Variable, ApiItemKind.Class]

/** API Extractor numbers a name that a global also has, such as `Screen`. */
function unnumbered(text: string): string {
  return text.replace(/(?<=[a-z])_\d\b/g, '')
}

function commentOf(item: ApiDeclaredItem): string {
  return (item.tsdocComment?.emitAsTsdoc() ?? '').replace(/^\s*(\/\*\*|\*\/|\* ?)/gm, '').trim()
}

function signatureOf(item: ApiDeclaredItem): string {
  return unnumbered(item.excerpt.text.replace(/^(export )?(declare )?/, ''))
    .trim()
    .replace(/;$/, '')
}

function cell(text: string): string {
  return text.replace(/\s+/g, ' ').replaceAll('|', '\\|')
}

function declared(items: readonly ApiItem[]): ApiDeclaredItem[] {
  return items.filter((item) => item instanceof ApiDeclaredItem)
}

/** API Extractor sorts members by name, which parts a hold from its release. */
function inSourceOrder(item: ApiDeclaredItem): ApiDeclaredItem[] {
  const text = readDeclarations(item.fileUrlPath as string)
  const body = text.slice(text.search(new RegExp(`(interface|class) ${unnumbered(item.displayName)}\\b`)))
  const position = (member: ApiDeclaredItem): number => body.indexOf(` ${member.excerpt.text}`)
  return declared(item.members).sort((a, b) => position(a) - position(b))
}

function renderMembers(item: ApiDeclaredItem): string {
  const rows = inSourceOrder(item).map((member) => {
    const signature = signatureOf(member).replace(/\/\*\*.*?\*\//gs, '')
    const generated = member.kind === ApiItemKind.Constructor
    return `| \`${cell(signature)}\` | ${generated ? '' : cell(commentOf(member))} |`
  })
  return rows.length > 0 ? ['| Member | Notes |', '|---|---|', ...rows].join('\n') : ''
}

function renderItem(item: ApiDeclaredItem): string {
  const signature = signatureOf(item)
  // The heading already says all that a bare `interface Name` would.
  const code = /^interface \w+$/.test(signature) ? '' : `\`\`\`ts\n${signature}\n\`\`\``
  return [`### ${unnumbered(item.displayName)}`, code, commentOf(item), renderMembers(item)]
    .filter(Boolean)
    .join('\n\n')
}

function renderSection(title: string, items: readonly ApiItem[]): string {
  const rank = ({ kind }: ApiItem): number => (KIND_ORDER.includes(kind) ? KIND_ORDER.indexOf(kind) : KIND_ORDER.length)
  const sorted = declared(items).sort((a, b) => rank(a) - rank(b) || a.displayName.localeCompare(b.displayName, 'en'))
  return [`## ${title}`, ...sorted.map(renderItem)].join('\n\n')
}

const membersOf = (model: ApiEntryPoint, namespace: string): readonly ApiItem[] =>
  model.findMembersByName(namespace)[0].members

/** Those that a public signature names, and that a program never has to write down. */
function unexportedTypes(model: ApiEntryPoint): ApiItem[] {
  const placeOf = (item: ApiDeclaredItem): string => `${unnumbered(item.displayName)} in ${item.fileUrlPath}`
  const exported = new Set(ENTRIES.flatMap(({ namespace }) => declared(membersOf(model, namespace)).map(placeOf)))
  return declared(model.members).filter((item) => !(item instanceof ApiNamespace || exported.has(placeOf(item))))
}

export function renderReference(model: ApiEntryPoint): string {
  const sections = ENTRIES.map(({ specifier, namespace }) => renderSection(specifier, membersOf(model, namespace)))
  sections.push(renderFormats(), renderSection('Types that are not exported', unexportedTypes(model)))
  const contents = ENTRIES.map(({ specifier }) => `[\`${specifier}\`](#${specifier.replaceAll('/', '')})`).join(' · ')
  return `${[INTRODUCTION, contents, ...sections].join('\n\n')}\n`
}
