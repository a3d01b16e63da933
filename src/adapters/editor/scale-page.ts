import type { Box } from './link.js'

export interface ScaledPage {
  fit(canvas: Element, box: Box): void
  restore(): void
}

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
    const unscaled = (length: number): number => Math.round((length / scale) * 64) / 64
    return new DOMRect(unscaled(rect.x - x), unscaled(rect.y - y), unscaled(rect.width), unscaled(rect.height))
  }
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet]

  return {
    fit(canvas, box) {
      const [from, origin] = [canvas.getBoundingClientRect(), body.getBoundingClientRect()]
      const scale = box.width / from.width
      if (!(scale > 0 && scale < Infinity)) return
      applied = { x: box.x - from.x * scale, y: box.y - from.y * scale, scale }
      // A transformed body is what its fixed children fill, so it has to be as high as the window.
      const next = `body {
        transform: translate(${applied.x}px, ${applied.y}px) scale(${scale}) !important;
        transform-origin: ${-origin.x}px ${-origin.y}px !important;
        transition: none !important;
        min-height: 100vh;
      }
      html { overflow: hidden !important; }`
      if (next !== css) sheet.replaceSync(next)
      css = next
    },
    restore() {
      Element.prototype.getBoundingClientRect = measure
      document.adoptedStyleSheets = document.adoptedStyleSheets.filter((other) => other !== sheet)
    },
  }
}
