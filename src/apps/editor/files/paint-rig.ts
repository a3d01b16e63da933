import { cutFrame } from '../../../adapters/host/cut-frame.js'
import { type DecodedImage, readImage } from '../../../adapters/host/read-image.js'
import { planOf } from '../../../assets/rig/plan.js'
import type { RigSource } from '../../../assets/rig/source.js'
import { sizeOf } from '../../../rig/bounds.js'
import { Layout, type Placement } from '../../../rig/layout.js'
import { Viewpoint } from '../../../rig/viewpoint.js'
import { mediaUrl } from '../state/pack.js'

const FILLED_SHARE = 0.92

/** The box around the parts, as left, top, right and bottom. */
function boxOf(parts: readonly Placement[]): number[] {
  const corners = parts.flatMap(({ atRest: { a, b, c, d, tx, ty }, left, top, width, height }) =>
    [left, left + width].flatMap((x) => [top, top + height].map((y) => [a * x + c * y + tx, b * x + d * y + ty])),
  )
  return [Math.min, Math.max].flatMap((pick) => [0, 1].map((axis) => pick(...corners.map((corner) => corner[axis]))))
}

/**
 * Draws a rig, a sheet or a picture at rest, to fit the canvas. It needs no WebGL context, of which a page gets few,
 * and so leaves out tints, plain boxes and whatever lies in perspective.
 */
export async function paintRig(canvas: HTMLCanvasElement, source: RigSource, signal: AbortSignal): Promise<void> {
  const plan = await planOf(source, source.data?.kind ?? 'prop')
  const images = new Map<string | null, DecodedImage>()
  for (const path of plan.images) images.set(path, await readImage(mediaUrl(path), signal))
  const rig = plan.create(images as ReadonlyMap<string, unknown>)
  const { pictures, parts } = rig.definition
  const layout = new Layout(
    rig.definition,
    pictures.map((picture) => sizeOf(picture, images.get(picture.image) ?? { width: 1, height: 1 })),
  )
  layout.update(rig.pose(), new Viewpoint())
  const shown = layout.placements
    .filter(
      ({ visible, alpha, picture }, index) =>
        visible && alpha > 0 && pictures[picture]?.image && !parts[index].corners && !parts[index].onPlane,
    )
    .sort((near, far) => far.depth - near.depth)
  const context = canvas.getContext('2d')
  if (!context || signal.aborted) return
  const [left, top, right, bottom] = boxOf(shown)
  const scale = FILLED_SHARE * Math.min(canvas.width / (right - left), canvas.height / (bottom - top))
  context.resetTransform()
  context.clearRect(0, 0, canvas.width, canvas.height)
  for (const part of shown) {
    const [picture, { a, b, c, d, tx, ty }] = [pictures[part.picture], part.atRest]
    const frame = cutFrame(images.get(picture.image) as DecodedImage, picture)
    context.setTransform(
      scale,
      0,
      0,
      scale,
      (canvas.width - scale * (left + right)) / 2,
      (canvas.height - scale * (top + bottom)) / 2,
    )
    context.transform(a, b, c, d, tx, ty)
    context.globalAlpha = part.alpha
    context.imageSmoothingEnabled = part.width * scale < 2 * frame.width
    context.drawImage(frame, part.left, part.top, part.width, part.height)
  }
}
