import { folded } from '../common/names.js'
import { tagCovers } from '../common/tags.js'
import { Part, partBase } from './channels.js'
import { type ConditionRule, ONE_SHOT_DEFAULTS, type Picture, type RigDefinition, type State } from './definition.js'
import { applyClip, ClipInfluence, poseState } from './mix.js'
import { OneShotLayer } from './one-shot-layer.js'
import type { Reaction, Rig } from './port.js'
import { SpeechLayer } from './speech-layer.js'
import { StateLayer } from './state-layer.js'

type RigEvent = Exclude<Reaction, { type: 'combatChanged' | 'blockChanged' }>

/**
 * A rig made from a rig file, a sprite sheet or a picture. A tick only moves its clock: the pose is worked out when a
 * renderer asks for it.
 */
export class FileRig implements Rig {
  readonly definition: RigDefinition
  /** What the `image` media provider gave, by path. Empty when headless. */
  readonly images: ReadonlyMap<string, unknown>
  readonly reacts: boolean
  readonly #states: StateLayer
  readonly #oneShots: OneShotLayer
  readonly #pose: Float64Array
  readonly #speech: SpeechLayer
  readonly #clock = { now: 0 }
  readonly #scrubbed = new ClipInfluence()
  #started = false
  #stale = true
  #inCombat = false
  #blocks: readonly string[] = []
  #chosen: State | null = null
  #scrubbing = false
  #scrubTime = 0
  #scrubClip: string | null = null
  #scrubClipTime = 0

  constructor(definition: RigDefinition, images: ReadonlyMap<string, unknown>) {
    this.definition = definition
    this.images = images
    this.reacts = definition.events.length + definition.conditions.length > 0
    this.#states = new StateLayer(definition)
    this.#oneShots = new OneShotLayer(definition)
    this.#speech = new SpeechLayer(definition)
    this.#pose = new Float64Array(definition.rest.length)
  }

  get state(): string {
    return this.#states.current.name
  }

  /** The frame on show, if the rig is a sprite sheet or a picture. */
  get frame(): Picture | null {
    const { standIn, pictures } = this.definition
    return standIn ? pictures[this.pose()[partBase(0) + Part.frame]] : null
  }

  react(reaction: Reaction): void {
    if (reaction.type === 'combatChanged') this.#inCombat = reaction.inCombat
    else if (reaction.type === 'blockChanged') this.#blocks = reaction.reasons
    else this.#actOut(reaction)
    this.#chooseState()
  }

  advance(seconds: number): void {
    this.#clock.now += seconds
    this.#started = true
    this.#scrubbing = false
    this.#stale = true
  }

  scrub(time: number, clip: string | null, clipTime: number): void {
    this.#scrubbing = true
    this.#scrubTime = time
    this.#scrubClip = clip
    this.#scrubClipTime = clipTime
    this.#stale = true
  }

  speak(level: number | null): void {
    this.#speech.setLevel(level, this.#clock.now)
    this.#oneShots.holdMood(this.#clock.now, level !== null)
    this.#stale = true
  }

  /** The loader owns the images, so there is nothing to free. */
  dispose(): void {}

  /** Plays a clip once over the state. */
  play(name: string): void {
    const clip = this.definition.clips.get(name)
    if (!clip) throw this.#unknown('clip', name, this.definition.clips.keys())
    if (!this.#states.current.exclusive)
      this.#oneShots.play({ ...ONE_SHOT_DEFAULTS, clips: [clip] }, this.#clock.now, 1)
    this.#stale = true
  }

  /** Puts a state in the place of the initial one, or with null puts the initial one back. */
  setState(name: string | null): void {
    if (name === (this.#chosen?.name ?? null)) return
    const { states } = this.definition
    const state = name === null ? null : states.find((candidate) => candidate.name === name)
    if (state === undefined)
      throw this.#unknown(
        'state',
        `${name}`,
        states.map((known) => known.name),
      )
    this.#chosen = state
    this.#chooseState()
  }

  /** The present pose, laid out as in `channels.ts`. The array is reused. */
  pose(): Float64Array {
    const pose = this.#pose
    if (!this.#stale) return pose
    this.#stale = false
    if (this.#scrubbing) this.#poseForSequence()
    else {
      this.#states.write(pose, this.#clock)
      this.#oneShots.write(pose, this.#clock)
      if (this.#speech.active && !this.#states.current.exclusive)
        this.#speech.write(pose, this.#clock.now, this.#oneShots.talk(this.#clock.now))
    }
    return pose
  }

  #poseForSequence(): void {
    const rig = this.definition
    const scrubbed = this.#scrubbed
    scrubbed.time = this.#scrubTime
    poseState(this.#pose, rig, rig.initial, scrubbed)
    const clip = this.#scrubClip === null ? undefined : rig.clips.get(this.#scrubClip)
    if (!clip) return
    scrubbed.time = clip.loop ? this.#scrubClipTime % clip.duration : this.#scrubClipTime
    applyClip(this.#pose, rig, clip, scrubbed)
  }

  #actOut(event: RigEvent): void {
    const state = this.#states.current
    if (state.exclusive) return
    const amount = 'level' in event ? event.level : 'amount' in event ? event.amount : 0
    for (const rule of this.definition.events) {
      if (rule.on !== event.type || amount < rule.atLeast || (rule.during && !rule.during.includes(state))) continue
      if (rule.skill !== null && !('skill' in event && event.skill === rule.skill)) continue
      if (event.type === 'named' && rule.name !== folded(event.name)) continue
      const { strength } = rule
      const share = strength ? Math.max(0, Math.min(1, amount / strength.full)) : 1
      this.#oneShots.play(rule, this.#clock.now, strength ? strength.least + (1 - strength.least) * share : 1)
      return
    }
  }

  #holds({ on, reason }: ConditionRule): boolean {
    if (on === 'combat') return this.#inCombat
    return reason === null ? this.#blocks.length > 0 : this.#blocks.some((block) => tagCovers(reason, block))
  }

  #chooseState(): void {
    this.#stale = true
    let asked: State | null = null
    for (const rule of this.definition.conditions) {
      if ((!asked || rule.state.priority > asked.priority) && this.#holds(rule)) asked = rule.state
    }
    const next = asked ?? this.#chosen ?? this.definition.initial
    const last = this.#states.current
    if (next === last) return
    if (next.exclusive) this.#oneShots.stop(this.#clock.now)
    if (!this.#started) this.#states.startIn(next)
    else if (last.exit && !next.exclusive) {
      this.#states.enter(next, this.#clock.now, 0)
      this.#oneShots.play(last.exit, this.#clock.now, 1)
    } else {
      const falling = next === this.definition.initial || next.priority < last.priority
      this.#states.enter(next, this.#clock.now, falling ? last.fade : next.fade)
    }
  }

  #unknown(what: string, name: string, known: Iterable<string>): Error {
    return new Error(`${this.definition.file} has no ${what} "${name}". It has: ${[...known].join(', ') || 'none'}`)
  }
}
