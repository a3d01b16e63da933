import { type InkContainer, trailerOf } from '../json.js'
import { fieldOf } from './notes.js'

// What ink's compiler makes of each thing that a writer can write.

/** Where ink returns to from the words that a choice shares with its echo. */
export const RETURN = '$r'
const FLOW_COMMANDS: readonly unknown[] = ['done', 'end', '->->', '~ret']

export const assignedBy = (token: unknown): string | undefined => fieldOf(token, 'VAR=') ?? fieldOf(token, 'temp=')

export const isText = (token: unknown): token is string => typeof token === 'string' && token[0] === '^'
export const isAlternatives = (token: InkContainer): boolean => token[1] === 'visit'
/** True for a branch that is written on lines of its own. */
export const isBlock = (branch: InkContainer): boolean => branch[branch[0] === 'pop' ? 1 : 0] === '\n'
export const leadsAway = (token: unknown): boolean =>
  FLOW_COMMANDS.includes(token) || (fieldOf(token, '->') ?? fieldOf(token, '->t->')) !== undefined

/** Ink puts a choice that has an echo in a container of its own. */
export const isEchoedChoice = (token: unknown): boolean =>
  Array.isArray(token) && fieldOf(token[2], 'temp=') === RETURN && fieldOf(token.at(-2), '*') !== undefined

/** True for a container of lines and choices, and false for one that is a piece of a line. */
export function isWeave(token: unknown): boolean {
  if (!Array.isArray(token) || isAlternatives(token) || isEchoedChoice(token)) return false
  const { b: branch, '#n': name } = trailerOf(token)
  return !(branch && fieldOf(token.at(-2), '->')?.endsWith('.b')) && !String(name).startsWith(RETURN)
}

/** How many of the strings before a choice's token are its words. Any others belong to its conditions. */
export function labelsOf(token: unknown): number {
  const flags = Number(fieldOf(token, 'flg') ?? 0)
  return ((flags >> 1) & 1) + ((flags >> 2) & 1)
}
