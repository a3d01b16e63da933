import * as z from 'zod/mini'
import { tag, text } from '../assets/fields.js'
import { ownValue } from '../common/maps.js'
import { DEFAULT_SETTINGS } from '../components/settings.js'
import type { Actions } from '../cradl.js'

type Shape = Readonly<Record<string, z.ZodMiniType>>

/** How a step stands for an action, so that the runner and the recorder can go either way. */
export interface ActionStep {
  readonly action: string
  /** The fields that are the action's arguments, in order. */
  readonly args?: Shape
  /** The fields that go into its last argument. */
  readonly options?: Shape
  /** The one argument that the step's name implies. */
  readonly implied?: boolean
}

export type ActionStepName =
  | Exclude<keyof Actions, 'markVisualsApplied' | 'setAlive' | 'setPreviewVisible'>
  | 'visualsApplied'
  | 'die'
  | 'respawn'
  | 'showPreview'
  | 'hidePreview'
  | 'play'
  | 'rehearse'
  | 'preload'
  | 'hold'
  | 'restore'
  | 'advance'
  | 'choose'
  | 'selectChoice'
  | 'setAutoAdvance'
  | 'setStoryVariable'
  | 'recast'
  | 'awaitEnd'
  | 'awaitCommand'
  | 'settleCommand'
  | 'releaseHold'
  | 'releasePreload'
export type OldStepName =
  | 'holdLoading'
  | 'releaseLoading'
  | 'hideHud'
  | 'showHud'
  | 'holdFade'
  | 'releaseFade'
  | 'playCutscene'
  | 'stopCutscene'
export type WorldStepName =
  | 'removePawn'
  | 'removeEntity'
  | 'emptyWorld'
  | 'resetWorld'
  | 'place'
  | 'placeCamera'
  | 'finishLoad'
  | 'failLoad'
  | 'hangLoad'
  | 'throw'
  | 'callFrom'
  | 'command'
  | 'call'
  | 'reload'
  | 'dispose'
export type StepName = ActionStepName | OldStepName | WorldStepName

export const seconds = z.number().check(z.gte(0))
export const settingsSchema = z.strictObject(
  Object.fromEntries(
    Object.entries(DEFAULT_SETTINGS).map(([name, value]) => [
      name,
      z.optional(typeof value === 'boolean' ? z.boolean() : seconds),
    ]),
  ),
)

const share = z.number().check(z.gte(0), z.lte(1))
const id = z.nullable(z.string())
const entity = z.optional(text)
const reason = text
const channel = z.enum(['main', 'music', 'sfx'])
const holding = { outlastsTravel: z.optional(z.boolean()) }
const fading = { seconds: z.optional(seconds) }
const flag = z.optional(z.boolean())
const serial = z.int().check(z.gte(0))
const speed = z.number().check(z.gt(0))
const target = { cutscene: z.optional(z.string()), playback: z.optional(serial) }
/** By binding, the names by which steps know the entities. */
const bindings = z.record(text, text)
const playing = { bindings: z.optional(bindings), from: z.optional(seconds), rate: z.optional(speed) }
const soundFiles = z.union([text, z.array(text)])
const actionBinding = z.strictObject({ controls: z.array(text), axis: z.optional(z.boolean()) })
const source = {
  id: text,
  category: tag,
  sound: soundFiles,
  whenSuppressed: z.optional(z.union([z.enum(['stop', 'pause']), z.strictObject({ duck: share })])),
  gain: z.optional(z.number().check(z.gte(0))),
  channel: z.optional(z.enum(['music', 'sfx'])),
  at: z.optional(z.strictObject({ x: z.number(), y: z.number(), radius: z.number().check(z.gt(0)) })),
  meta: z.optional(z.unknown()),
}

export const ACTION_STEPS: Readonly<Record<ActionStepName, ActionStep>> = {
  arrive: { action: 'arrive', args: { level: z.string() }, options: { via: z.enum(['menu', 'travel', 'direct']) } },
  configure: { action: 'configure', args: { settings: settingsSchema } },
  possess: { action: 'possess', args: { entity } },
  unpossess: { action: 'unpossess' },
  visualsApplied: { action: 'markVisualsApplied', args: { entity } },
  die: { action: 'setAlive', implied: false },
  respawn: { action: 'setAlive', implied: true },
  setLoadout: { action: 'setLoadout', args: { loadout: id } },
  setPilot: { action: 'setPilot', args: { pilot: id } },
  setLanguage: { action: 'setLanguage', args: { language: id } },
  bind: { action: 'bind', args: { entity: text, name: text } },
  unbind: { action: 'unbind', args: { entity: text } },
  play: {
    action: 'play',
    args: { cutscene: z.string() },
    options: { ...playing, tag: z.optional(tag), key: z.optional(text), fireSkipped: flag, restart: flag },
  },
  rehearse: { action: 'rehearse', args: { definition: z.unknown() }, options: { ...playing, paused: flag } },
  recast: { action: 'recast', args: { bindings }, options: target },
  preload: { action: 'preload', args: { cutscene: z.string() } },
  releasePreload: { action: 'releasePreload', args: { cutscene: z.string() } },
  stop: { action: 'stop', options: target },
  signal: { action: 'signal', args: { name: text }, options: { playback: z.optional(serial) } },
  advance: { action: 'advance' },
  choose: { action: 'choose', args: { index: serial } },
  selectChoice: { action: 'selectChoice', args: { index: serial } },
  setAutoAdvance: { action: 'setAutoAdvance', args: { on: z.boolean() } },
  setStoryVariable: { action: 'setStoryVariable', args: { story: text, name: text, value: z.unknown() } },
  hold: {
    action: 'hold',
    options: {
      ...{ input: flag, hud: flag, feed: flag, fade: flag, loading: flag, reason: z.optional(reason) },
      ambience: z.optional(z.union([z.boolean(), z.array(tag)])),
      ...holding,
      ...fading,
    },
  },
  releaseHold: { action: 'releaseHold', args: { hold: z.union([serial, reason]) }, options: fading },
  awaitEnd: { action: 'awaitEnd', options: target },
  awaitCommand: { action: 'awaitCommand', args: { id: text } },
  settleCommand: { action: 'settleCommand', args: { id: text } },
  reset: { action: 'reset' },
  restore: { action: 'restore', args: { data: z.unknown() } },
  setContent: { action: 'setContent', args: { pack: z.unknown() } },
  forget: { action: 'forget', args: { entity: text } },
  react: { action: 'react', args: { name: text } },
  skip: { action: 'skip', options: { playback: target.playback } },
  pause: { action: 'pause', args: { reason: z.optional(reason) }, options: target },
  resume: { action: 'resume', args: { reason: z.optional(reason) }, options: target },
  seek: { action: 'seek', args: { time: seconds }, options: { ...target, fireSkipped: flag } },
  setRate: { action: 'setRate', args: { rate: speed }, options: target },
  beginCinematic: { action: 'beginCinematic', args: { tag }, options: holding },
  endCinematic: { action: 'endCinematic', args: { tag } },
  setInputMap: { action: 'setInputMap', args: { map: z.record(z.string(), z.record(z.string(), actionBinding)) } },
  setControl: { action: 'setControl', args: { control: text, value: share } },
  releaseControls: { action: 'releaseControls' },
  moveTo: { action: 'moveTo', args: { x: z.number(), y: z.number() } },
  stopMoving: { action: 'stopMoving' },
  suppressAmbience: { action: 'suppressAmbience', args: { category: tag, reason: tag }, options: holding },
  releaseAmbience: { action: 'releaseAmbience', args: { reason: tag } },
  addAmbience: { action: 'addAmbience', args: { source: z.strictObject(source) } },
  removeAmbience: { action: 'removeAmbience', args: { id: z.string() } },
  playMusic: { action: 'playMusic', args: { sound: z.nullable(soundFiles) } },
  setVolume: { action: 'setVolume', args: { channel, volume: share } },
  setMuted: { action: 'setMuted', args: { channel, muted: z.boolean() } },
  showPreview: { action: 'setPreviewVisible', implied: true },
  hidePreview: { action: 'setPreviewVisible', implied: false },
  acknowledgeCapture: { action: 'acknowledgeCapture', args: { revision: z.optional(z.number()) } },
  loseCapture: { action: 'loseCapture' },
  blockFeed: { action: 'blockFeed', args: { reason: tag }, options: holding },
  unblockFeed: { action: 'unblockFeed', args: { reason: tag } },
  reportXp: { action: 'reportXp', args: { skill: text, amount: z.number().check(z.gte(0)) } },
  reportLevelUp: { action: 'reportLevelUp', args: { skill: text, level: z.number().check(z.gte(0)) } },
  reportDamage: { action: 'reportDamage', args: { amount: z.number().check(z.gte(0)) } },
  reportStatus: { action: 'reportStatus', args: { tag, present: z.boolean() } },
  reportProblem: { action: 'reportProblem', args: { message: z.string() }, options: { playback: z.optional(serial) } },
}

/** Steps that stand for no one action of today's. Stored scenarios have them. */
export const OLD_STEPS: Readonly<Record<OldStepName, Shape>> = {
  holdLoading: { reason, ...holding },
  releaseLoading: { reason },
  hideHud: { reason, ...holding },
  showHud: { reason },
  holdFade: { reason, ...holding, ...fading },
  releaseFade: { reason, ...fading },
  playCutscene: { cutscene: z.string(), tag: z.optional(tag) },
  stopCutscene: { cutscene: z.string() },
}

const recycle = flag
const callback = z.enum(['listener', 'loader', 'release', 'rig', 'poseOf', 'observer'])
const trap = { in: callback, for: z.optional(text), after: z.optional(serial) }

/** What befalls an install other than by an action. */
export const WORLD_STEPS: Readonly<Record<WorldStepName, Shape>> = {
  removePawn: { recycle },
  removeEntity: { entity: text, recycle },
  emptyWorld: {},
  resetWorld: {},
  place: { entity, x: z.number(), y: z.number(), z: z.optional(z.number()), rotation: z.optional(z.number()) },
  placeCamera: { x: z.number(), y: z.number(), zoom: z.optional(speed), roll: z.optional(z.number()) },
  finishLoad: { path: text },
  failLoad: { path: text, cause: z.optional(text) },
  hangLoad: { path: text },
  throw: { ...trap, message: z.optional(z.string()) },
  callFrom: { ...trap, step: z.looseObject({ do: text }) },
  command: {
    name: text,
    gameplay: flag,
    seconds: z.optional(seconds),
    result: z.optional(z.enum(['ok', 'fail', 'hang'])),
  },
  call: { action: text, args: z.array(z.unknown()) },
  reload: {},
  dispose: {},
}

/** One line of a scenario, without its time: `do`, and the fields that it takes. */
export interface Step {
  readonly do: StepName
  readonly [field: string]: unknown
}

export const STEP_NAMES = Object.keys({ ...ACTION_STEPS, ...OLD_STEPS, ...WORLD_STEPS }) as StepName[]

export function actionStepOf(name: string): ActionStep | undefined {
  return ownValue<ActionStep>(ACTION_STEPS, name)
}

export function fieldsOf(name: StepName): Shape {
  const step = actionStepOf(name)
  return step ? { ...step.args, ...step.options } : { ...OLD_STEPS, ...WORLD_STEPS }[name as WorldStepName]
}

export function argumentsOf({ args = {}, options, implied }: ActionStep, step: Step): unknown[] {
  if (implied !== undefined) return [implied]
  const values = Object.keys(args).map((field) => step[field])
  return options ? [...values, Object.fromEntries(Object.keys(options).map((field) => [field, step[field]]))] : values
}

/** A file cannot hold one of the game's objects. */
const isData = (value: unknown): boolean =>
  typeof value !== 'object' || [Object, Array].includes(value?.constructor as never)

/** An action of the game's own feature is a `call`. */
export function stepOf(action: string, values: readonly unknown[]): Step {
  const steps = Object.entries(ACTION_STEPS) as [StepName, ActionStep][]
  const found = steps.find(([, step]) => step.action === action && (step.implied ?? values[0]) === values[0])
  if (!found) return { do: 'call', action, args: values.map((value) => (isData(value) ? value : null)) }
  const [name, { args = {}, options = {} }] = found
  const fields = Object.keys(args)
  const given = Object(values[fields.length])
  return {
    do: name,
    ...Object.fromEntries(fields.map((field, index) => [field, values[index]])),
    ...Object.fromEntries(Object.keys(options).map((field) => [field, given[field]])),
  }
}
