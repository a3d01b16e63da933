import { Fade, HudHold, LoadingHold } from '../components/holds.js'
import { asName, checkNumber } from '../systems/checks.js'
import type { Core } from '../systems/core.js'
import { clearFade, holdsNamed, releaseNamed, takeOrRenew } from '../systems/holds/take.js'
import { call, perform } from '../systems/perform.js'
import { play } from '../systems/scene/play.js'
import type { OldStepName, Step } from './steps.js'

interface OldStep {
  readonly reason: string
  readonly seconds?: number
  readonly outlastsTravel?: boolean
  readonly cutscene: string
  readonly tag?: string
}

/** The steps that stored scenarios have for verbs which the install no longer does. */
const APPLY: Readonly<Record<Exclude<OldStepName, 'stopCutscene'>, (core: Core, step: OldStep) => void>> = {
  holdLoading: (core, step) =>
    takeOrRenew(core, holdsNamed(core, LoadingHold, step.reason)[0], { ...step, loading: true }),
  releaseLoading: (core, { reason }) => releaseNamed(core, LoadingHold, reason),
  hideHud: (core, step) => takeOrRenew(core, holdsNamed(core, HudHold, step.reason)[0], { ...step, hud: true }),
  showHud: (core, { reason }) => releaseNamed(core, HudHold, reason),
  holdFade(core, step) {
    const { reason, seconds = core.settings.fadeOutSeconds } = step
    const [fade] = holdsNamed(core, Fade, reason)
    checkNumber('fade length', seconds, 0)
    takeOrRenew(core, fade, { ...step, fade: true })
    if (fade) Object.assign(fade, { moving: fade.moving && fade.target === 1, target: 1, seconds })
  },
  releaseFade(core, { reason, seconds }) {
    for (const fade of holdsNamed(core, Fade, reason)) clearFade(core, fade, seconds)
  },
  playCutscene: (core, { cutscene, tag }) => void play(core, cutscene, { tag }),
}

export function applyOldStep(core: Core, step: Step): void {
  const fields = { ...step, reason: step.reason === undefined ? '' : asName('reason', step.reason as string) }
  if (step.do === 'stopCutscene') call(core, 'stop', { cutscene: step.cutscene })
  else perform(core, 'step', [step], () => APPLY[step.do as keyof typeof APPLY](core, fields as unknown as OldStep))
}
