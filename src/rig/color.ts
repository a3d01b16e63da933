export const WHITE = 0xffffff

/** Blends two 0xRRGGBB colours, channel by channel. */
export function mixColors(from: number, to: number, amount: number): number {
  let mixed = 0
  for (let shift = 0; shift <= 16; shift += 8) {
    const start = (from >> shift) & 0xff
    mixed |= Math.round(start + (((to >> shift) & 0xff) - start) * amount) << shift
  }
  return mixed
}

export function multiplyColors(first: number, second: number): number {
  if (first === WHITE) return second
  let product = 0
  for (let shift = 0; shift <= 16; shift += 8) {
    product |= Math.round((((first >> shift) & 0xff) * ((second >> shift) & 0xff)) / 0xff) << shift
  }
  return product
}
