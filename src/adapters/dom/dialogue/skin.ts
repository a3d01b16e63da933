import { makeTag, setVariable } from '../layer.js'
import { LETTERING, SKIN_CSS } from './skin-css.js'

/** A picture whose corners are kept, and whose edges and middle repeat. */
export interface NineSlice {
  /** Its URL. */
  readonly image: string
  /** The side of a corner, in the picture's pixels. */
  readonly slice: number
}

/** A game's own look for the box. */
export interface SkinOptions {
  /** The panel and the backlog, and by default the three below. */
  readonly frame?: NineSlice
  readonly choice?: NineSlice
  /** The selected choice. */
  readonly selected?: NineSlice
  readonly bubble?: NineSlice
  /** A font that is drawn on a grid, `size` pixels to the em. It and the art are then enlarged only by whole pixels. */
  readonly pixelFont?: { readonly family: string; readonly size: number }
  /** Without a pixel font, the CSS pixels for each of the art's. Default: 1. */
  readonly scale?: number
}

/** What `dialogueSkin` gives, for the box to mount. A game that has none ships none of it. */
export interface DialogueSkin {
  /** @internal */
  readonly css: string
  /** @internal */
  mount(layer: HTMLElement): () => void
}

/** For the box's option `skin`. */
export function dialogueSkin(options: SkinOptions): DialogueSkin {
  const { frame, choice, selected, bubble, pixelFont, scale = 1 } = options
  for (const [name, art] of Object.entries({ frame, choice, selected, bubble }))
    if (art) checkPositive(`${name}.slice`, art.slice)
  checkPositive('scale', scale)
  if (pixelFont) checkPositive('pixelFont.size', pixelFont.size)
  return { css: SKIN_CSS, mount: (layer) => applySkin(layer, options) }
}

function checkPositive(name: string, value: number): void {
  if (!(value > 0)) throw new RangeError(`The skin's ${name} must be a number above 0, but is ${value}.`)
}

/** Dresses the layer. Returns the sync that keeps a pixel font on the screen's grid. */
function applySkin(layer: HTMLElement, skin: SkinOptions): () => void {
  const { frame, choice = frame, selected, bubble = frame, pixelFont, scale = 1 } = skin
  for (const [name, art] of Object.entries({ frame, choice, selected, bubble })) {
    if (!art) continue
    layer.toggleAttribute(`data-${name}-art`, true)
    setVariable(layer, `--_${name}-art`, `url(${JSON.stringify(art.image)}) ${art.slice} fill repeat`)
    setVariable(layer, `--_${name}-slice`, art.slice)
  }
  setVariable(layer, '--_pixel', `${scale}px`)
  layer.toggleAttribute('data-pixels', Boolean(pixelFont) || (scale > 1 && Number.isInteger(scale)))
  if (!pixelFont) return () => {}
  layer.toggleAttribute('data-pixel-font', true)
  setVariable(layer, '--cradl-font', JSON.stringify(pixelFont.family))
  setVariable(layer, '--_font-pixels', pixelFont.size)
  // Its size is the one that the text would have had.
  const ruler = makeTag('i', 'cradl-dialogue-ruler', layer)

  return () => {
    const wanted = Number.parseFloat(getComputedStyle(ruler).fontSize) * devicePixelRatio
    const pixelFor = (size: number): string => `${Math.max(1, Math.round(size / pixelFont.size)) / devicePixelRatio}px`
    setVariable(layer, '--_pixel', pixelFor(wanted))
    setVariable(layer, '--_small-pixel', pixelFor(wanted * 0.7))
    // Browsers put a line of text on a whole pixel from the top, but anywhere from the side.
    const blocks = [...layer.querySelectorAll<HTMLElement>(LETTERING)].filter((block) => block.offsetParent)
    const nudges = blocks.map((block) => {
      const { left, right } = block.getBoundingClientRect()
      const { direction, paddingInlineStart } = getComputedStyle(block)
      const padding = Number.parseFloat(paddingInlineStart)
      const start = (direction === 'rtl' ? right - padding : left + padding) * devicePixelRatio
      const off = (Math.round(start) - start) / devicePixelRatio
      return Math.abs(off) < 0.02 ? null : (Number.parseFloat(block.style.left) || 0) + off
    })
    blocks.forEach((block, index) => {
      if (nudges[index] !== null) block.style.left = `${nudges[index] % (1 / devicePixelRatio)}px`
    })
  }
}
