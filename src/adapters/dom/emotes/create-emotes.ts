import type { CradlCore } from '../../../cradl.js'
import type { BindingPose } from '../../../sequence/types.js'
import type { Project } from '../anchor.js'
import { createKeyed } from '../keyed.js'
import { make, makeTag, mountLayer, setVariable } from '../layer.js'
import { drawGlyph } from './glyphs.js'

/** The animation stands still at the scene's own time, so a pause, a seek and a restore all show it right. */
const EMOTE_CSS = `
:where(.cradl-emote) {
  position: absolute; top: 0; left: 0; width: var(--cradl-emote-size, clamp(28px, 7.5cqmin, 64px)); transform: translate(-50%, -100%);
}
:where(.cradl-emote > *) {
  display: block; width: 100%; transform-origin: bottom; animation: cradl-emote 1s calc(var(--_time) * -1s) ease-out paused both;
}
:where(.cradl-emote > [data-pixels]) { image-rendering: pixelated; }
@keyframes cradl-emote { 0% { scale: .3; } 10% { scale: 1.2; } 20%, 90% { scale: 1; opacity: 1; } 100% { scale: .8; opacity: 0; } }
@media (prefers-reduced-motion: reduce) { :where(.cradl-emote > *) { animation: none; } }
`

export interface Emotes {
  /** Brings the emotes into line with the instance. Call it after every tick. */
  sync(): void
  /** Removes its elements and styles. Disposing of the instance does this too. */
  dispose(): void
}

/** Shows the property `emote` of each actor over its head. */
export function createEmotes<HostActor>(
  cradl: CradlCore<HostActor>,
  element: HTMLElement,
  project: Project<HostActor>,
): Emotes {
  if (cradl.disposed) throw new Error('createEmotes was given an install that has been disposed.')
  const mounted = new AbortController()
  const layer = mountLayer(element, 'cradl-emotes', EMOTE_CSS, mounted.signal)
  layer.ariaHidden = 'true'
  const emotes = createKeyed(() => ({ element: make('cradl-emote', layer) }))

  function draw(holder: HTMLElement, name: string): void {
    const own = cradl.content.emotes ?? {}
    holder.dataset.emote = name
    holder.replaceChildren()
    if (Object.hasOwn(own, name)) {
      const picture = makeTag('img', '', holder)
      picture.alt = ''
      picture.src = cradl.loader.media?.url(own[name]) ?? ''
      picture.onload = () => picture.toggleAttribute('data-pixels', picture.naturalWidth <= 32)
    } else drawGlyph(holder, name)
  }

  function show(actor: Parameters<typeof project>[0], pose: BindingPose | undefined): void {
    const name = pose?.get('emote')
    const anchor = typeof name === 'string' && name !== '' ? project(actor) : null
    if (!anchor) return
    const { element: holder } = emotes.use(actor)
    if (holder.dataset.emote !== name) draw(holder, String(name))
    setVariable(holder, 'translate', `${anchor.x}px ${anchor.y}px`)
    setVariable(holder, '--_time', Number(pose?.get('emoteTime') ?? 0.5))
  }

  function dispose(): void {
    forget()
    mounted.abort()
  }

  const forget = cradl.onDispose(dispose)
  return {
    sync() {
      if (mounted.signal.aborted) return
      for (const { actor, values } of cradl.overrides) show(actor, values)
      for (const actor of cradl.actors) show(actor, actor.values)
      emotes.sweep()
    },
    dispose,
  }
}
