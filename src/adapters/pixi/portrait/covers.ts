import { CanvasSource, Container, Sprite, Texture } from 'pixi.js'

/** A built-in picture laid over the portrait. */
export interface Cover {
  readonly container: Container
  /** `seconds` is how long it has been shown. */
  animate(seconds: number, still: boolean): void
}

export interface CoverStyle {
  readonly width: number
  readonly height: number
  readonly resolution: number
  readonly label: string
  readonly fontFamily: string
}

type Brush = CanvasRenderingContext2D

const TEAL = '#3fe0c5'
const CORAL = '#ff5d6c'
/** The overlay waits, so that the eject is seen. */
const OFFLINE_DELAY = 0.9
const OFFLINE_FADE = 0.35

/** Painted on a canvas: smooth without antialiasing, batched with other sprites, and uploaded again after context loss. */
function paint(width: number, height: number, resolution: number, draw: (brush: Brush) => void): Sprite {
  const canvas = document.createElement('canvas')
  canvas.width = Math.ceil(width * resolution)
  canvas.height = Math.ceil(height * resolution)
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as Brush
  brush.scale(resolution, resolution)
  draw(brush)
  return new Sprite(new Texture({ source: new CanvasSource({ resource: canvas, resolution }) }))
}

function unitOf({ width, height }: CoverStyle): number {
  return Math.min(width, height) / 256
}

function paintScreen(
  style: CoverStyle,
  inner: string,
  outer: string,
  ink: string,
  emblem: (brush: Brush) => void,
): Sprite {
  const { width, height, resolution, label, fontFamily } = style
  return paint(width, height, resolution, (brush) => {
    const glow = brush.createRadialGradient(
      width / 2,
      height / 2,
      0,
      width / 2,
      height / 2,
      Math.hypot(width, height) / 2,
    )
    glow.addColorStop(0, inner)
    glow.addColorStop(1, outer)
    brush.fillStyle = glow
    brush.fillRect(0, 0, width, height)
    brush.fillStyle = `${ink}10`
    for (let y = 0; y < height; y += 4) brush.fillRect(0, y, width, 1)

    brush.translate(width / 2, height / 2)
    brush.scale(unitOf(style), unitOf(style))
    brush.fillStyle = ink
    brush.strokeStyle = ink
    brush.lineCap = 'round'
    brush.font = `600 17px ${fontFamily}`
    brush.letterSpacing = '3px'
    brush.textAlign = 'center'
    brush.fillText(label, 1.5, 62, 230)
    brush.translate(0, -14)
    emblem(brush)
  })
}

function strokeArc(brush: Brush, y: number, radius: number, from: number, to: number, lineWidth: number): void {
  brush.lineWidth = lineWidth
  brush.beginPath()
  brush.arc(0, y, radius, from * Math.PI, to * Math.PI)
  brush.stroke()
}

/** Opaque, with a figure in a turning ring. */
export function createPlaceholder(style: CoverStyle): Cover {
  const screen = paintScreen(style, '#16224a', '#080c1e', TEAL, (brush) => {
    strokeArc(brush, -8, 10, 0, 2, 3)
    strokeArc(brush, 28, 20, 1.13, 1.87, 3)
    brush.globalAlpha = 0.2
    strokeArc(brush, 0, 38, 0, 2, 3)
  })
  const unit = unitOf(style)
  const ring = paint(84, 84, style.resolution * unit, (brush) => {
    brush.translate(42, 42)
    brush.strokeStyle = TEAL
    brush.lineCap = 'round'
    strokeArc(brush, 0, 38, -0.75, -0.25, 3.5)
  })
  ring.anchor.set(0.5)
  ring.scale.set(unit)
  ring.position.set(style.width / 2, style.height / 2 - 14 * unit)
  return {
    container: new Container({ children: [screen, ring] }),
    animate(seconds, still) {
      ring.angle = still ? 0 : seconds * 400
    },
  }
}

/** See-through, with a signal struck out. */
export function createOffline(style: CoverStyle): Cover {
  const screen = paintScreen(style, '#1c0a18b8', '#080410e8', CORAL, (brush) => {
    for (const radius of [16, 31, 46]) strokeArc(brush, 24, radius, 1.25, 1.75, 5)
    strokeArc(brush, 23, 2, 0, 2, 5)
    for (const [color, lineWidth] of [
      ['#1c0a18', 13],
      [CORAL, 5],
    ] as const) {
      brush.strokeStyle = color
      brush.lineWidth = lineWidth
      brush.stroke(new Path2D('M-27 -28L27 26'))
    }
  })
  return {
    container: screen,
    animate(seconds) {
      screen.alpha = Math.max(0, Math.min(1, (seconds - OFFLINE_DELAY) / OFFLINE_FADE))
    },
  }
}
