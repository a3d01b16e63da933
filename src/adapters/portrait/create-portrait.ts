import type { CradlCore } from '../../cradl.js'
import { provideImage } from '../host/images.js'
import { changePortrait, checkRange, DEFAULT_PORTRAIT } from '../pixi/options.js'
import type { PortraitHit } from '../pixi/portrait/hit-test.js'
import { reportTo } from '../pixi/report.js'
import type { Painter } from './painter.js'
import type { PortraitCanvas, PortraitOptions, PortraitSubject } from './types.js'

/** Ticks jitter, so a frame is due a little early rather than a whole tick late. */
const EARLY = 0.004

/** Call this before the rigs that it will show are loaded, because it teaches the loader to decode images. */
export function createPortrait<Actor>(cradl: CradlCore<Actor>, options: PortraitOptions = {}): PortraitCanvas {
  const { width, height, maxFps, resolution = Math.min(2, devicePixelRatio) } = options
  const settings = changePortrait(DEFAULT_PORTRAIT, { width, height, maxFps, resolution })
  checkRange('swaySpeed', options.swaySpeed)
  const canvas = document.createElement('canvas')
  canvas.className = 'cradl-portrait'
  canvas.width = settings.width * resolution
  canvas.height = settings.height * resolution
  const listeners = new Set<{ readonly listener: (hit: PortraitHit) => void }>()
  const withdrawImages = cradl.loader.media?.provide('image', provideImage)
  const observer = new IntersectionObserver((entries) => {
    inSight = entries[entries.length - 1].isIntersecting
  })
  let subject = options.subject ?? null
  /** What the canvas holds. */
  let painted: PortraitSubject = null
  let paintedAt = 0
  let failed: PortraitSubject = null
  let painter: Painter | undefined
  let started = false
  let inSight = true
  let disposed = false

  /** Pixi and a WebGL context are paid for only once there is something to show. */
  async function start(): Promise<void> {
    started = true
    try {
      const made = await (await import('./painter.js')).createPainter(cradl, canvas, settings, options)
      if (disposed) made.destroy()
      else painter = made
    } catch (error) {
      if (!disposed) reportTo(cradl)('The portrait’s canvas cannot start, and stays empty. It needs pixi.js', error)
    }
  }

  function draw(): void {
    if (disposed) return
    if (subject && !started) void start()
    // The observer lags a frame behind a box that has just opened, so a new speaker is painted without waiting for it.
    const wanted = subject === failed || (subject === 'pilot' && !inSight) ? null : subject
    const due =
      wanted &&
      inSight &&
      (cradl.time === paintedAt ? wanted === 'pilot' : cradl.time >= paintedAt + 1 / settings.maxFps - EARLY)
    if (!painter || (wanted === painted && !due)) return
    painted = wanted
    paintedAt = cradl.time
    try {
      painter.paint(wanted)
      portrait.frames++
    } catch (error) {
      failed = wanted
      reportTo(cradl)('The portrait cannot be drawn', error)
    }
  }

  canvas.addEventListener('pointerdown', (event) => listeners.size > 0 && event.stopPropagation())
  canvas.addEventListener('click', ({ offsetX, offsetY }) => {
    const hit = listeners.size > 0 && painter?.hitAt(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight)
    if (hit) for (const { listener } of [...listeners]) listener(hit)
  })
  observer.observe(canvas)

  function styleForClicks(): void {
    Object.assign(
      canvas.style,
      listeners.size > 0 ? { pointerEvents: 'auto', cursor: 'pointer' } : { pointerEvents: '', cursor: '' },
    )
  }

  const portrait = {
    canvas,
    frames: 0,
    show(next: PortraitSubject): void {
      subject = next ?? null
      // A box that has closed may never call draw again, and the last rig's textures must go.
      if (!subject) draw()
    },
    draw,
    sync: draw,
    onHit(listener: (hit: PortraitHit) => void): () => void {
      const entry = { listener }
      listeners.add(entry)
      styleForClicks()
      return () => {
        listeners.delete(entry)
        styleForClicks()
      }
    },
    dispose(): void {
      if (disposed) return
      disposed = true
      stopWaiting()
      observer.disconnect()
      painter?.destroy()
      withdrawImages?.()
      canvas.remove()
    },
  }
  const stopWaiting = cradl.onDispose(portrait.dispose)
  return portrait
}
