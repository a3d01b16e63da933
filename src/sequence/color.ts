const COLOR_PATTERN = /^#([0-9a-f]{3}){1,2}$/i

export function isColor(value: unknown): value is string {
  return typeof value === 'string' && COLOR_PATTERN.test(value)
}

/** From `#rrggbb` or `#rgb` to 0xRRGGBB. */
export function parseColor(text: string): number {
  const digits = text.slice(1)
  return Number.parseInt(digits.length === 3 ? digits.replace(/./g, '$&$&') : digits, 16)
}

export function formatColor(color: number): string {
  return `#${color.toString(16).padStart(6, '0')}`
}

function toLight(byte: number): number {
  const level = byte / 255
  return level < 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4
}

const LIGHT = /* @__PURE__ */ Float64Array.from({ length: 256 }, (_, byte) => toLight(byte))
const LIGHT_TO_CONES = [
  0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451, 0.1073969566, 0.0883024619, 0.2817188376,
  0.6299787005,
]

/**
 * The cube root of one of a colour's three cone responses. Oklab is a linear map of these, so a straight mix of them is a
 * mix in Oklab, where the midpoint of two colours does not turn muddy.
 */
export function coneOf(color: number, cone: number): number {
  const row = cone * 3
  const light =
    LIGHT_TO_CONES[row] * LIGHT[color >> 16] +
    LIGHT_TO_CONES[row + 1] * LIGHT[(color >> 8) & 255] +
    LIGHT_TO_CONES[row + 2] * LIGHT[color & 255]
  return Math.cbrt(light)
}

const CONES_TO_LIGHT = new Float64Array([
  4.0767416621, -3.3077115913, 0.2309699292, -1.2684380046, 2.6097574011, -0.3413193965, -0.0041960863, -0.7034186147,
  1.707614701,
])

/** Undoes `coneOf`. The first is in `values[slot]`, which the colour replaces, and the other two from `values[rest]`. */
export function fromConesInPlace(values: Float64Array, slot: number, rest: number): void {
  const l = values[slot]
  const m = values[rest]
  const s = values[rest + 1]
  let color = 0
  for (let row = 0; row < 9; row += 3) {
    const light =
      CONES_TO_LIGHT[row] * l * l * l + CONES_TO_LIGHT[row + 1] * m * m * m + CONES_TO_LIGHT[row + 2] * s * s * s
    const level = light < 0.0031308 ? light * 12.92 : 1.055 * light ** (1 / 2.4) - 0.055
    color = (color << 8) | (Math.min(1, Math.max(0, level)) * 255 + 0.5)
  }
  values[slot] = color
}
