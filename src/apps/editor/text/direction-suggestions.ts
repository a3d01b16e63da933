import { keysAt, select } from '../../../assets/select.js'
import { directionsIn } from '../../../assets/story/direction.js'
import type { DirectionCall } from '../../../assets/story/port.js'
import { usageOf } from '../../../assets/story/signature.js'
import { EMOTES } from '../../../common/emotes.js'
import { ownValue } from '../../../common/maps.js'
import { EASE_NAMES } from '../../../sequence/ease.js'
import { DIRECTIONS } from '../../../systems/directions/table.js'
import type { Suggestion } from './suggestion.js'

export interface DirectionNames {
  /** As it is being written, so it may have any shape. */
  readonly pack: unknown
  /** The sound files, as the story would name them. */
  readonly sounds: readonly string[]
  /** The running game's actors and marks, and their clips. */
  readonly actors?: readonly string[]
  clipsOf?(actor: string): readonly string[]
}

const PROPERTIES = ['x', 'y', 'z', 'alpha', 'rotation', 'scale', 'scaleX', 'scaleY']

const callIn = (text: string): DirectionCall | undefined => directionsIn({ text, tags: [] })?.[0]
const asArgument = (word: string): string => (/\s/.test(word) ? `"${word}"` : word)
const isKind = (part: string): boolean => /^[A-Z]/.test(part)

/** The parts of each form that the arguments so far fit. */
function formsFitting({ name, args }: DirectionCall): string[][] {
  const forms = ownValue(DIRECTIONS, name)?.forms.map((form) => form.split(' ').filter(Boolean)) ?? []
  const fits = (part: string, index: number): boolean =>
    index >= args.length || isKind(part) || part === args[index].toLowerCase()
  return forms.filter((parts) => parts.every(fits))
}

/** Those that the story's directions name already. */
function actorsIn(story: string): string[] {
  return (story.match(/>>>.*/g) ?? []).flatMap((line) => {
    const call = callIn(line) as DirectionCall
    const [parts = []] = formsFitting(call)
    return call.args.filter((word, index) => /ACTOR|PLACE/.test(parts[index]) && !/[,{]/.test(word))
  })
}

function wordsFor(
  kind: string,
  { name: direction, args }: DirectionCall,
  story: string,
  names: DirectionNames,
): string[] {
  const { pack, sounds, actors = [], clipsOf } = names
  const idsOf = (table: string): string[] => keysAt(pack, `${table}.*`)
  if (kind === 'ACTOR' || kind === 'PLACE')
    return ['Player', ...actors, ...idsOf('actors'), ...idsOf('speakers'), ...actorsIn(story)]
  if (kind === 'FILE') return [...(direction === 'sound' ? idsOf('effects') : []), ...sounds]
  if (kind === 'NAME' && direction === 'emote') return [...EMOTES, ...idsOf('emotes')]
  if (kind === 'NAME' && direction === 'clip') return [...(clipsOf?.(args[0]) ?? [])]
  if (kind === 'ROUTE') return ['grid', ...actors]
  const known = { ID: idsOf('cutscenes'), LEVEL: idsOf('levels'), EASE: [...EASE_NAMES], PROPERTY: PROPERTIES }
  return isKind(kind) ? (ownValue(known, kind) ?? []) : [kind]
}

/** What may come next in a line that is a direction, in place of what is `typed` of its last word. */
export function suggestInDirection(
  line: string,
  story: string,
  names: DirectionNames,
): { typed: string; options: Suggestion[]; needed?: boolean } | undefined {
  const [, before, key, typed] = /(>>>(?:.*\s)?)(?:([^\s=]+)=)?(\S*)$/.exec(line) ?? []
  const call = before === undefined ? undefined : callIn(before)
  if (!call) return undefined
  if (call.name === '') return { typed, options: directionNames(names) }
  const signature = ownValue(DIRECTIONS, call.name)
  if (!signature) return undefined
  const { options = {}, flags = [] } = signature
  const forms = formsFitting(call)
  const kinds = key ? [ownValue(options, key) ?? options['*']] : forms.map((parts) => parts[call.args.length])
  const others = story.replace(line, before)
  const words = kinds.flatMap((kind) => (kind ? wordsFor(kind, call, others, names) : []))
  const unused = Object.keys(options).filter((own) => own !== '*' && !(own in call.named))
  const isComplete = !key && forms.some((parts) => parts.length <= call.args.length)
  const extras = isComplete
    ? [...flags.filter((flag) => !call.args.includes(flag)), ...unused.map((own) => `${own}=`)]
    : []
  return {
    typed,
    needed: !isComplete,
    options: [...new Set([...words.map(asArgument), ...extras])].map((label) => ({ label, type: 'text' })),
  }
}

function directionNames({ pack }: DirectionNames): Suggestion[] {
  const builtIn = Object.entries(DIRECTIONS).map(([name, own]) => [name, `${usageOf(name, own)}. ${own.does}.`])
  const commands = select(pack, 'commands.*').map(({ text }) => [text, 'One of the game’s own commands.'])
  return [...builtIn, ...commands].map(([label, info]) => ({ label, info, type: 'property' }))
}
