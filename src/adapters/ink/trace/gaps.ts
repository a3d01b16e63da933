import type { Value } from 'inkjs/engine/Value'

type InkValue = Pick<Value<object>, 'value' | 'isTruthy'>

/** How far a truth value is from being the other one. */
export interface Gap {
  readonly gap: number
  readonly side: number
}

/** By the value that an operator gave, so that a gap survives in a variable. */
const gaps = new WeakMap<object, Gap>()

export const gapOf = (operand: InkValue): Gap =>
  gaps.get(operand) ?? { gap: (typeof operand.value === 'number' && Math.abs(operand.value)) || 1, side: 0 }

const lacking = (list: Map<string, number>, wanted: Map<string, number>): number =>
  [...wanted.keys()].filter((item) => !list.has(item)).length

/** How unlike two values are: 0 if they are equal, or if there is no telling. */
function distance(a: unknown, b: unknown): Gap {
  if (typeof a === 'number' && typeof b === 'number') return { gap: Math.abs(a - b), side: Math.sign(a - b) }
  if (a instanceof Map && b instanceof Map) return { gap: lacking(a, b) + lacking(b, a), side: 0 }
  if (typeof a !== 'string' || typeof b !== 'string') return { gap: 0, side: 0 }
  const [longer, shorter] = a.length > b.length ? [a, b] : [b, a]
  return { gap: longer.split('').filter((letter, index) => letter !== shorter[index]).length, side: 0 }
}

function equality({ value: a }: InkValue, { value: b }: InkValue): Gap {
  const { gap, side } = distance(a, b)
  return { gap: gap || 1, side }
}

function order({ value: a }: InkValue, { value: b }: InkValue): Gap {
  return { gap: distance(a, b).gap + 1, side: 0 }
}

function containment({ value: a }: InkValue, { value: b }: InkValue): Gap {
  return { gap: (a instanceof Map && b instanceof Map && lacking(a, b)) || 1, side: 0 }
}

/** `decider` is the value of which one operand is enough: false for `&&`, and true for `||`. */
function junction(decider: boolean): (a: InkValue, b: InkValue) => Gap {
  return (a, b) => {
    const [first, second] = [gapOf(a), gapOf(b)]
    if (a.isTruthy !== b.isTruthy) return a.isTruthy === decider ? first : second
    if (a.isTruthy === decider) return { gap: first.gap + second.gap, side: first.side }
    return first.gap <= second.gap ? first : second
  }
}

const BINARY: Readonly<Record<string, (a: InkValue, b: InkValue) => Gap>> = {
  '==': equality,
  '!=': equality,
  '<': order,
  '<=': order,
  '>': order,
  '>=': order,
  '?': containment,
  '!?': containment,
  '&&': junction(false),
  '||': junction(true),
}

export const hasGap = (operator: string): boolean => operator === '!' || Object.hasOwn(BINARY, operator)

/** `operands` is the top of ink's stack as it was before the operator ran. */
export function noteGap(operator: string, operands: readonly InkValue[], result: object): void {
  const last = operands[operands.length - 1]
  gaps.set(result, operator === '!' ? gapOf(last) : BINARY[operator](operands[0], last))
}
