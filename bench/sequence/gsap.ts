import { gsap } from 'gsap'
import {
  type Contender,
  createTargets,
  DURATION,
  FRAME,
  PROPERTIES,
  readerOf,
  type Target,
  type Workload,
} from './workload.js'

// Linear only, so that one tween can move all four properties of a target, as suits GSAP best.

interface Stretch {
  readonly target: Target
  readonly start: number
  readonly vars: gsap.TweenVars
}

/** Which is fastest depends on the machine, so both race and the better one counts. */
export type GsapForm = 'one timeline' | 'a timeline each'

/** The tweens of each timeline. It puts each target at its first key. */
function stretchesOf(workload: Workload, targets: readonly Target[], form: GsapForm): Stretch[][] {
  const byTarget = targets.map((target, index) => {
    const channels = workload.slice(index * PROPERTIES.length, (index + 1) * PROPERTIES.length)
    const valuesAt = (key: number): object =>
      Object.fromEntries(PROPERTIES.map((property, offset) => [property, channels[offset][key].value]))
    Object.assign(target, valuesAt(0))
    return channels[0].slice(1).map(({ time }, key) => {
      const start = channels[0][key].time
      return { target, start, vars: { ...valuesAt(key + 1), duration: time - start, ease: 'none', lazy: false } }
    })
  })
  // GSAP keeps its tweens in a sorted list, so adding them out of order takes quadratic time.
  return form === 'one timeline' ? [byTarget.flat().sort((a, b) => a.start - b.start)] : byTarget
}

function timelineOf(stretches: readonly Stretch[]): gsap.core.Timeline {
  const timeline = gsap.timeline({ paused: true })
  // A copy, since GSAP writes to its vars.
  for (const { target, vars, start } of stretches) timeline.to(target, { ...vars }, start)
  return timeline
}

/** The host drives paused timelines, with events suppressed. */
export function gsapContender(workload: Workload, form: GsapForm): Contender {
  const targets = createTargets(workload)
  // A tween reads its start value when it first renders.
  const timelines = stretchesOf(workload, targets, form).map((own) => timelineOf(own).time(DURATION).time(0))
  gsap.ticker.sleep()
  let now = 0
  const seek = (time: number): void => {
    now = time
    for (const timeline of timelines) timeline.totalTime(time, true)
  }
  return { step: () => seek(now + FRAME), seek, read: readerOf(targets) }
}

/** Gives a function that makes the timelines, renders their first frame, and kills them. */
export function gsapStarter(workload: Workload, form: GsapForm): () => void {
  const stretches = stretchesOf(workload, createTargets(workload), form)
  return () => {
    const timelines = stretches.map((own) => timelineOf(own).totalTime(FRAME, true))
    for (const timeline of timelines) timeline.kill()
    gsap.ticker.sleep()
  }
}
