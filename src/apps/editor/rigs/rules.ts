import { Tags } from 'cradl'
import { type Json, type JsonObject, numberOr, objectsIn, textOr } from '../../../assets/json-edit/tree.js'
import { tagCovers } from '../../../common/tags.js'

export const JAMMED = 'Pilot.Preview.Block.Jammed'

/** What must be true of the player, and then happen, for one of a rig's rules to answer. */
export interface Staging {
  readonly combat: boolean
  readonly block: string | null
  readonly event?: { readonly on: string; readonly name?: string; readonly skill: string; readonly amount: number }
}

export interface Rule {
  /** The clips or the state that it answers with. */
  readonly answer: string
  readonly when: string
  readonly staging: Staging
}

const TRIGGERS: ReadonlyMap<string, string> = new Map(
  Object.entries({
    activated: 'Entrance',
    xpGained: 'Xp',
    levelUp: 'Level up',
    damaged: 'Damage',
    combat: 'In combat',
    blocked: 'Feed blocked',
  }),
)
const USUAL_AMOUNT = 25

const namesIn = (value: Json | undefined): string[] => [value].flat().filter((name) => typeof name === 'string')

function conditionsFor(rule: JsonObject | undefined): Staging {
  return { combat: rule?.on === 'combat', block: rule?.on === 'blocked' ? textOr(rule.reason, JAMMED) : null }
}

function stagingOf(rule: JsonObject, rules: JsonObject[]): Staging {
  if (rule.state !== undefined) return conditionsFor(rule)
  const during = namesIn(rule.during)
  // The first rule that matches wins, so stay under the thresholds of those before it.
  const least = numberOr(rule.atLeast, 0)
  const ceiling = Math.min(
    ...rules
      .slice(0, rules.indexOf(rule))
      .flatMap(({ on, atLeast }) => (on === rule.on && numberOr(atLeast, 0) > least ? Number(atLeast) : [])),
  )
  const amount = ceiling === Infinity ? Math.max(least, USUAL_AMOUNT) : Math.max(least, Math.ceil(ceiling) - 1)
  return {
    ...conditionsFor(rules.find(({ state }) => during.includes(textOr(state)))),
    event: { on: textOr(rule.on), name: textOr(rule.name) || undefined, skill: textOr(rule.skill, 'any'), amount },
  }
}

function whenOf({ on, name, reason, skill, atLeast, during }: JsonObject): string {
  const dead = typeof reason === 'string' && tagCovers(Tags.DeathBlock, reason)
  const parts = [
    dead ? 'Dead' : (TRIGGERS.get(textOr(on)) ?? textOr(name)),
    dead ? '' : textOr(reason).split('.').at(-1),
    textOr(skill),
    atLeast && `${atLeast} or more`,
    during && `during ${namesIn(during).join(' or ')}`,
  ]
  return parts.filter(Boolean).join(', ')
}

/** A rig file's `reactions`, each with a way to set it off. */
export function rulesOf(rig: JsonObject | undefined): Rule[] {
  return objectsIn(rig?.reactions).map((rule, _, rules) => ({
    answer: namesIn(rule.play ?? rule.state).join(', '),
    when: whenOf(rule),
    staging: stagingOf(rule, rules),
  }))
}
