import type { Box } from './link.js'

export interface ScaledPage {
  fit(canvas: Element, box: Box): void
  restore(): void
}

/** Browsers lay out in 64ths of a pixel. Rounding to those keeps a size from flickering by a rounding error. */
const inLayoutUnits = (pixels: number): number => Math.round(pixels * 64) / 64

/**
 * Shows the whole page, with its subtitles and dialogue, smaller and elsewhere. A transform changes no layout, so the
 * game goes on drawing at its own size.
 */
export function scalePage(): ScaledPage {
  const { body } = document
  const sheet = new CSSStyleSheet()
  const measure = Element.prototype.getBoundingClientRect
  let applied = { x: 0, y: 0, scale: 1 }
  let css = ''

  // Engines size and centre their canvas by this. If it showed the transform, they would shrink the game a second time.
  Element.prototype.getBoundingClientRect = function (this: Element): DOMRect {
    const rect = measure.call(this)
    if (!body.contains(this)) return rect
    const { x, y, scale } = applied
    // The body's corner is only shifted, and all else is scaled towards it.
    const corner = measure.call(body)
    const unscaled = (length: number): number => inLayoutUnits(length / scale)
    const [left, top] = [corner.x - x + unscaled(rect.x - corner.x), corner.y - y + unscaled(rect.y - corner.y)]
    return new DOMRect(inLayoutUnits(left), inLayoutUnits(top), unscaled(rect.width), unscaled(rect.height))
  }
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]

  return {
    fit(canvas, box) {
      const [from, origin] = [canvas.getBoundingClientRect(), body.getBoundingClientRect()]
      const scale = box.width / from.width
      if (!(scale > 0 && scale < Infinity)) return
      const shift = (axis: 'x' | 'y'): number => box[axis] - origin[axis] - (from[axis] - origin[axis]) * scale
      applied = { x: shift('x'), y: shift('y'), scale }
      // A transformed body is what its fixed children fill, so it has to be as high as the window.
      const next = `body {
        transform: translate(${applied.x}px, ${applied.y}px) scale(${scale}) !important;
        transform-origin: 0 0 !important;
        transition: none !important;
        min-height: 100vh;
      }`
      if (next !== css) sheet.replaceSync(next)
      css = next
    },
    restore() {
      Element.prototype.getBoundingClientRect = measure
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)
    },
  }
}
