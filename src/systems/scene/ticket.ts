import type { Cast } from '../../components/cast.js'
import type { Component, Row } from '../../components/define.js'
import type { CradlEvent } from '../../components/events.js'
import type { PlaybackRequest, PlaybackState } from '../../components/playback.js'
import type { Playback, PlaybackEnd } from '../../components/playback-view.js'
import { Sandboxed } from '../../components/sandboxed.js'
import type { Core } from '../core.js'
import { defineSideTable } from '../world/side-table.js'
import { sceneOf } from './state.js'

interface Remains {
  readonly rows: ReadonlyMap<Component, Row | undefined>
  readonly actors: ReadonlyMap<string, unknown>
  readonly hadInput?: boolean
  /** What `ended` gives. */
  readonly end?: PlaybackEnd
}

/** What ties a scene to the game's handle of it. The handle keeps it after the entity has gone. */
export interface Ticket extends Row {
  readonly handle: Playback
  readonly request: PlaybackRequest
  readonly state: PlaybackState
  readonly cast: Cast
  /** Set by the teardown, since the scene's last events are heard after that. */
  remains: Remains | null
  readonly onEnd: (() => void)[]
}

export const Ticket = defineSideTable<Ticket>('Ticket', { keysOf: ({ request }) => [request.serial] })

/** On a scene whose `ended` somebody waits for. */
export const Awaited = defineSideTable('Awaited')

/** Raises an event of the scene that the entity is a part of, for the end of the tick. */
export function raise(core: Core, entity: number, event: CradlEvent): void {
  const scene = sceneOf(core, entity)
  const { handle } = core.ecs.of(scene, Ticket)
  const audience = core.ecs.get(scene, Sandboxed)?.audience
  core.mail.pending.push({ event, from: handle, heard: audience !== undefined, audience })
}
