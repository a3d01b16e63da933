import type { AmbienceApi, ConversationsApi, CradlCore, PortraitApi } from '../../index.js'

/** Any install. What a feature adds is there only if the host uses it. */
export type Inspected = CradlCore<unknown> & Partial<AmbienceApi & PortraitApi & ConversationsApi>

export function hasPortrait(cradl: Inspected): cradl is Inspected & PortraitApi {
  return cradl.preview !== undefined
}
