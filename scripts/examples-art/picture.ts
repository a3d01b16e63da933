import { PNG } from 'pngjs'

/** 0xRRGGBB, or with transparency, `[0xRRGGBB, alpha]`. */
export type Color = number | readonly [number, number]
/** Chooses a pixel's colour. Undefined leaves the pixel alone. */
export type Paint = Color | ((x: number, y: number) => Color | undefined)

export const OUTLINE = 0x2a1f33
export const SHADOW: Color = [0x16283a, 0.32]

/** A steady value from 0 to 1 for each point. */
export function noise(x: number, y: number, seed: number = 0): number {
  let bits = Math.imul(x * 374761 + y * 668265 + seed * 144269 + 1, 0x85ebca6b)
  bits = Math.imul(bits ^ (bits >>> 15), 0xc2b2ae35)
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32
}

/** The shade that lies `share` of the way along a ramp. */
export function shade(ramp: readonly number[], share: number): number {
  return ramp[Math.max(0, Math.min(ramp.length - 1, Math.floor(share * ramp.length)))]
}

/** A shadow darkens what is solid under it. */
function over(top: Color, under: Color | undefined): Color {
  if (typeof top === 'number' || typeof under !== 'number') return top
  const mix = (shift: number): number =>
    Math.round(((top[0] >> shift) & 255) * top[1] + ((under >> shift) & 255) * (1 - top[1])) << shift
  return mix(16) | mix(8) | mix(0)
}

/** A grid of pixels to draw on. */
export class Picture {
  readonly width: number
  readonly height: number
  readonly #pixels: (Color | undefined)[] = []

  constructor(width: number, height: number) {
    this.width = width
    this.height = height
  }

  at(x: number, y: number): Color | undefined {
    return x >= 0 && x < this.width ? this.#pixels[y * this.width + x] : undefined
  }

  rect(left: number, top: number, width: number, height: number, paint: Paint): this {
    for (let y = Math.max(0, top); y < Math.min(this.height, top + height); y++) {
      for (let x = Math.max(0, left); x < Math.min(this.width, left + width); x++) {
        const color = typeof paint === 'function' ? paint(x, y) : paint
        if (color !== undefined) this.#pixels[y * this.width + x] = over(color, this.at(x, y))
      }
    }
    return this
  }

  fill(paint: Paint): this {
    return this.rect(0, 0, this.width, this.height, paint)
  }

  oval(centreX: number, centreY: number, radiusX: number, radiusY: number, paint: Paint): this {
    return this.fill((x, y) => {
      if (Math.hypot((x + 0.5 - centreX) / radiusX, (y + 0.5 - centreY) / radiusY) > 1) return undefined
      return typeof paint === 'function' ? paint(x, y) : paint
    })
  }

  /** Draws rows of letters, each of which stands for a colour. */
  letters(left: number, top: number, rows: readonly string[], colors: Readonly<Record<string, Color>>): this {
    return this.fill((x, y) => colors[rows[y - top]?.[x - left]])
  }

  draw(other: Picture, left: number, top: number): this {
    return this.rect(left, top, other.width, other.height, (x, y) => other.at(x - left, y - top))
  }

  outlined(): Picture {
    const touches = (x: number, y: number): boolean =>
      [this.at(x - 1, y), this.at(x + 1, y), this.at(x, y - 1), this.at(x, y + 1)].some((near) => near !== undefined)
    return new Picture(this.width, this.height).fill((x, y) => this.at(x, y) ?? (touches(x, y) ? OUTLINE : undefined))
  }

  /** Stands the picture on an oval shadow. */
  shadowed(radiusX: number, radiusY: number): Picture {
    const { width, height } = this
    return new Picture(width, height).oval(width / 2, height - radiusY, radiusX, radiusY, SHADOW).draw(this, 0, 0)
  }

  mirrored(): Picture {
    return new Picture(this.width, this.height).fill((x, y) => this.at(this.width - 1 - x, y))
  }

  enlarged(times: number): Picture {
    const large = new Picture(this.width * times, this.height * times)
    return large.fill((x, y) => this.at(Math.floor(x / times), Math.floor(y / times)))
  }

  toPng(): Buffer {
    const png = new PNG({ width: this.width, height: this.height })
    this.#pixels.forEach((color = [0, 0], index) => {
      const [rgb, alpha] = typeof color === 'number' ? [color, 1] : color
      png.data.writeUInt32BE(rgb * 256 + Math.round(alpha * 255), index * 4)
    })
    return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 })
  }
}
