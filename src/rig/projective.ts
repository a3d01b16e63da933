/**
 * A 3 × 3 matrix that maps a flat picture onto the screen, in perspective if it has to:
 * x' = (ax + cy + tx) / w and y' = (bx + dy + ty) / w, where w = px + qy + r.
 */
export class Projective {
  a = 1
  b = 0
  c = 0
  d = 1
  tx = 0
  ty = 0
  p = 0
  q = 0
  r = 1

  setAffine(a: number, b: number, c: number, d: number, tx: number, ty: number): this {
    this.a = a
    this.b = b
    this.c = c
    this.d = d
    this.tx = tx
    this.ty = ty
    this.p = 0
    this.q = 0
    this.r = 1
    return this
  }

  /** Maps the unit square's corners, clockwise from the origin, to the four points (x0, y0, x1, y1, …). */
  setSquareToQuad(quad: Float64Array): this {
    const [x0, y0, x1, y1, x2, y2, x3, y3] = quad
    const skewX = x0 - x1 + x2 - x3
    const skewY = y0 - y1 + y2 - y3
    const area = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2)
    // A quad that a clip has scaled to nothing has no perspective to solve for.
    const p = area === 0 ? 0 : (skewX * (y3 - y2) - (x3 - x2) * skewY) / area
    const q = area === 0 ? 0 : ((x1 - x2) * skewY - skewX * (y1 - y2)) / area
    this.setAffine(x1 - x0 + p * x1, y1 - y0 + p * y1, x3 - x0 + q * x3, y3 - y0 + q * y3, x0, y0)
    this.p = p
    this.q = q
    return this
  }

  /** Becomes `inner` followed by `outer`. Either may be this matrix. */
  setProduct(outer: Projective, inner: Projective): this {
    const { a, b, c, d, tx, ty, p, q, r } = outer
    const { a: a2, b: b2, c: c2, d: d2, tx: tx2, ty: ty2, p: p2, q: q2, r: r2 } = inner
    this.a = a * a2 + c * b2 + tx * p2
    this.b = b * a2 + d * b2 + ty * p2
    this.p = p * a2 + q * b2 + r * p2
    this.c = a * c2 + c * d2 + tx * q2
    this.d = b * c2 + d * d2 + ty * q2
    this.q = p * c2 + q * d2 + r * q2
    this.tx = a * tx2 + c * ty2 + tx * r2
    this.ty = b * tx2 + d * ty2 + ty * r2
    this.r = p * tx2 + q * ty2 + r * r2
    return this
  }

  /** Writes the mapped point to `out[at]` and `out[at + 1]`. */
  map(x: number, y: number, out: Float32Array | Float64Array, at: number): void {
    const w = this.p * x + this.q * y + this.r
    out[at] = (this.a * x + this.c * y + this.tx) / w
    out[at + 1] = (this.b * x + this.d * y + this.ty) / w
  }
}
