import type { Feature } from '../core.js'
import { arrive } from './arrive.js'
import { updateLoadingScreen } from './update-loading-screen.js'

/** Arrivals, the loading screen and intros. */
export const levels: Feature = {
  name: 'levels',
  systems: { liftLoadingScreen: [updateLoadingScreen] },
  actions: { arrive },
}
