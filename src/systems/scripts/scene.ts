import type { DirectionCall, StoryLine } from '../../assets/story/port.js'
import { checkText, refuse } from '../checks.js'
import type { LineOptions, Scene, Steps } from './api.js'
import type { Step } from './steps.js'

type Options = Readonly<Record<string, unknown>>

/** What would make a direction or a speaker of the text, were it ink. Marked as printed, it is plain. */
const MARKS = /^\s*>|[:：]/g

function* step<Result>(own: Step): Steps<Result> {
  return (yield own) as Result
}

function lineOf(text: string, { id, tags = [] }: LineOptions = {}, speaker?: string | null): StoryLine {
  checkText('line', text)
  return {
    text,
    tags: [...(speaker ? [`speaker: ${speaker}`] : []), ...(id ? [`id: ${id}`] : []), ...tags],
    printed: Array.from(text.matchAll(MARKS), ({ 0: mark, index }) => [index, index + mark.length]),
  }
}

function say(speaker: string | null, text?: string | LineOptions, options?: LineOptions): Steps {
  if (speaker !== null && typeof text !== 'string') return say(null, speaker, text)
  const key = `say ${options?.id ?? `${speaker ?? ''}: ${text}`}`
  return step({ kind: 'say', key, line: lineOf(text as string, options, speaker) })
}

/** An argument as ink would have it. */
function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(';')
  if (typeof value !== 'object' || value === null) return String(value ?? '')
  const { x, y, z } = value as Options
  return (z === undefined ? [x, y] : [x, y, z]).join()
}

function together(directions: readonly DirectionCall[], effect?: string): Steps {
  const wordsOf = ({ name, args, named }: DirectionCall): string =>
    ['>>>', name, ...args, ...Object.entries(named).map((pair) => pair.join('='))].join(' ')
  const line = { text: '', tags: [], directions }
  return step({ kind: 'direct', key: directions.map(wordsOf).join(' '), line, effect })
}

function callOf(name: string, args: readonly unknown[], { background, ...options }: Options = {}): DirectionCall {
  const given = Object.entries(options).filter(([, value]) => value !== undefined)
  const named = Object.fromEntries(given.map(([key, value]) => [key, textOf(value)]))
  return { name, args: args.map(textOf), named, background: background === true }
}

const direct = (...call: Parameters<typeof callOf>): Steps => together([callOf(...call)])
const effect = (...call: Parameters<typeof callOf>): Steps => together([callOf(...call)], call[0])

function all(...parts: readonly Steps[]): Steps {
  const steps = parts.flatMap((part) => {
    const { done, value: own } = part.next()
    if (done) return []
    if (own.kind === 'direct' && part.next().done) return own
    throw new Error(
      'all takes single directions. For one that runs under lines or other steps, use { background: true }',
    )
  })
  const effects = steps.flatMap((own) => own.effect ?? [])
  return together(
    steps.flatMap(({ line }) => line.directions ?? []),
    effects.join() || undefined,
  )
}

/** It holds no state, so every script shares it. */
export const scene: Scene = {
  say,
  all,
  choose(choices) {
    if (!Array.isArray(choices) || choices.length === 0) refuse('choices', choices, 'must be a list that is not empty')
    const lines = choices.map((choice) => (typeof choice === 'string' ? lineOf(choice) : lineOf(choice?.text, choice)))
    return step({ kind: 'choose', key: 'choose', choices: lines })
  },
  run(name, work) {
    checkText('the name of a run', name)
    if (typeof work !== 'function') refuse('run', name, 'needs a function')
    return step({ kind: 'run', key: `run ${name}`, name, work })
  },
  command(name, ...args) {
    checkText('command', name)
    const named = typeof args.at(-1) === 'object' ? (args.at(-1) as Options) : undefined
    return effect(name.toLowerCase(), named ? args.slice(0, -1) : args, named)
  },
  walk: (actor, to, options) => direct('walk', [actor, 'to', to], { ...options }),
  face: (actor, towards) => direct('face', [actor, towards]),
  place: (actor, at) => direct('place', [actor, 'at', at]),
  show: (actor) => direct('show', [actor]),
  hide: (actor) => direct('hide', [actor]),
  tween: (actor, property, to, options) => direct('tween', [actor, property, to], { ...options }),
  clip: (actor, name, { loop, keep, ...options } = {}) =>
    direct('clip', [actor, name, ...(loop ? ['loop'] : []), ...(keep ? ['keep'] : [])], options),
  jump: (actor, options) => direct('jump', [actor], { ...options }),
  emote: (actor, name, options) => direct('emote', [actor, name], { ...options }),
  camera: (to, options) => direct('camera', [to], { ...options }),
  shake: (options) => direct('shake', [], { ...options }),
  fade: (way, options) => direct('fade', [way], { ...options }),
  sound: (file) => direct('sound', [file]),
  music: (file) => direct('music', [file]),
  cue: (name) => effect('cue', [name]),
  wait: (seconds) => direct('wait', seconds === undefined ? [] : [seconds]),
  waitFor: (signal, options) => direct('wait', ['for', signal], options),
  play: (id, options) => effect('play', [id], options),
  travel: (level) => direct('travel', [level]),
}
