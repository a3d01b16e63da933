import { EMOTES } from '../../common/emotes.js'
import { ownValue } from '../../common/maps.js'
import type { JsonDocument } from '../document.js'
import type { Fault } from '../fault.js'
import { didYouMean } from '../nearest.js'
import { keysAt, select } from '../select.js'
import { isOfScript } from './check.js'
import { directionsIn } from './direction.js'
import type { DirectionCall, OutlineLine, StoryOutline } from './port.js'
import { readArguments, type Signature } from './signature.js'

/** What a story's directions may name. */
export interface Repertory {
  readonly directions: Readonly<Record<string, Signature>>
  readonly pack: JsonDocument
  /** Why the file, which is relative to the story, cannot be played. */
  soundFaults(written: string): readonly string[]
}

/** An outline shows what the story computes in braces. */
const isComputed = (word: string): boolean => word.includes('{')

export function directionFaults({ lines = [] }: StoryOutline, repertory: Repertory): Fault[] {
  const commands = select(repertory.pack.data, 'commands.*').map(({ text }) => text.toLowerCase())
  return lines.flatMap((line) => {
    const calls = line.choice ? [] : (directionsIn(line) ?? [])
    const causes = calls.flatMap((call) => [...joinFaults(line), ...callFaults(call, line, commands, repertory)])
    return causes.map((cause) => ({ ...line.position, cause }))
  })
}

function joinFaults({ glue, divert }: OutlineLine): string[] {
  if (glue) return ['glue joins this direction to other text. Take the <> away']
  return divert ? ['a divert joins this direction to the text that it leads to. Put it on the next line'] : []
}

function callFaults(call: DirectionCall, line: OutlineLine, commands: string[], repertory: Repertory): string[] {
  const { name } = call
  if (commands.includes(name) || isComputed(name)) return []
  const signature = ownValue(repertory.directions, name)
  if (!signature) {
    const hint = didYouMean(name, [...Object.keys(repertory.directions), ...commands])
    const remedy = hint || '. If it is the game\'s own, list it in the pack\'s "commands"'
    return [name ? `there is no direction ${JSON.stringify(name)}${remedy}` : '>>> needs the name of a direction']
  }
  // A condition or an alternative may give any number of words.
  if (line.varies) return []
  const causes = argumentFaults(call, signature)
  return (causes.length > 0 ? causes : nameFaults(call, repertory)).map((cause) => `${name}: ${cause}`)
}

/** A computed word is taken to be whatever would fit. */
function argumentFaults(call: DirectionCall, signature: Signature): string[] {
  const { forms, options = {}, flags = [] } = signature
  const words = [...forms.join(' ').split(' '), ...flags].filter((word) => /^[a-z]/.test(word))
  const fits = ([key, value]: [string, string]): boolean =>
    isComputed(key) || (isComputed(value) && ('*' in options || Object.hasOwn(options, key.toLowerCase())))
  const named = Object.fromEntries(Object.entries(call.named).filter((option) => !fits(option)))
  const causes = ['1', ...words].flatMap((guess) => {
    try {
      readArguments({ ...call, args: call.args.map((word) => (isComputed(word) ? guess : word)), named }, signature)
      return []
    } catch (error) {
      return (error as Error).message
    }
  })
  if (causes.length <= words.length) return []
  const stray = Object.keys(named).find((key) => causes[0].includes(`"${key}="`))
  return [causes[0] + (stray === undefined ? '' : didYouMean(stray, Object.keys(options)))]
}

function nameFaults({ name, args }: DirectionCall, { pack, soundFaults }: Repertory): readonly string[] {
  const word = args.at(-1)?.normalize() ?? ''
  const idsOf = (table: string): string[] => keysAt(pack.data, `${table}.*`)
  const among = (what: string, ids: readonly string[]): string[] =>
    ids.includes(word) ? [] : [`the pack has no ${what} ${JSON.stringify(word)}${didYouMean(word, ids)}`]
  if (isComputed(word)) return []
  if (name === 'play') return isOfScript(word) ? [] : among('cutscene', idsOf('cutscenes'))
  if (name === 'emote') return among('emote', [...EMOTES, ...idsOf('emotes')])
  if (name === 'travel' && idsOf('levels').length > 0) return among('level', idsOf('levels'))
  if (name === 'sound' && !word.includes('.')) return among('effect', idsOf('effects'))
  const isFile = name === 'sound' ? !idsOf('effects').includes(word) : name === 'music' && word.toLowerCase() !== 'off'
  return isFile ? soundFaults(args[0]) : []
}
