/** Pixels read back from a canvas, with the measurements that the tests make on them. */
export class Picture {
  constructor(readonly image: ImageData) {}

  static of(canvas: HTMLCanvasElement, x: number, y: number, width: number, height: number) {
    const brush = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    if (!brush) throw new Error('no 2D context')
    brush.drawImage(canvas, -x, -y)
    return new Picture(brush.getImageData(0, 0, width, height))
  }

  at(x: number, y: number) {
    const start = (y * this.image.width + x) * 4
    return [...this.image.data.subarray(start, start + 3)]
  }

  /** How many pixels differ by more than the tolerance in some channel. */
  differences(other: Picture, tolerance = 0) {
    const [ours, theirs] = [this.image.data, other.image.data]
    let count = 0
    for (let at = 0; at < ours.length; at += 4) {
      const gap = (channel: number) => Math.abs(ours[at + channel] - theirs[at + channel])
      if (Math.max(gap(0), gap(1), gap(2), gap(3)) > tolerance) count++
    }
    return count
  }

  /** The number and the centre of the pixels of one colour. */
  find(color: number) {
    const { data, width } = this.image
    let [count, x, y] = [0, 0, 0]
    for (let pixel = 0; pixel < data.length / 4; pixel++) {
      if (((data[pixel * 4] << 16) | (data[pixel * 4 + 1] << 8) | data[pixel * 4 + 2]) !== color) continue
      count++
      x += (pixel % width) + 0.5
      y += Math.floor(pixel / width) + 0.5
    }
    return { count, x: x / count, y: y / count }
  }
}
