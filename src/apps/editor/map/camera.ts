import { signal } from '@preact/signals'
import type { Point } from '../../../common/drawing.js'
import type { Size } from '../ui/size.js'
import { type Box, centreOf } from './drawing.js'

/** The point of the map that is in the middle of the pane, and how large the map is shown. */
export interface Camera extends Point {
  readonly zoom: number
}

const ZOOM = { least: 0.04, most: 2, legible: 0.7, first: 0.9 }
const MARGIN = 28

export const paneSize = signal<Size>({ width: 0, height: 0 })
export const camera = signal<Camera>({ x: 0, y: 0, zoom: 1 })

const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value))

/** The part of the map that the pane shows. */
export function boxInView(): Box {
  const [{ x, y, zoom }, pane] = [camera.value, paneSize.value]
  const [width, height] = [pane.width / zoom, pane.height / zoom]
  return { x: x - width / 2, y: y - height / 2, width, height }
}

/** Moves the picture by so many pixels. Its middle stays on the map, so that the map cannot be lost. */
export function pan(dx: number, dy: number, map: Size): void {
  const { x, y, zoom } = camera.value
  camera.value = { x: clamp(x - dx / zoom, 0, map.width), y: clamp(y - dy / zoom, 0, map.height), zoom }
}

/** `about` is in pixels from the middle of the pane, and stays where it is. */
export function zoomBy(factor: number, about: Point = { x: 0, y: 0 }): void {
  const from = camera.value
  const zoom = clamp(from.zoom * factor, ZOOM.least, ZOOM.most)
  const gain = 1 / from.zoom - 1 / zoom
  camera.value = { x: from.x + about.x * gain, y: from.y + about.y * gain, zoom }
}

function zoomToFit({ width, height }: Size): number {
  const pane = paneSize.value
  return clamp(Math.min((pane.width - 2 * MARGIN) / width, (pane.height - 2 * MARGIN) / height), ZOOM.least, 1)
}

export function showAll(map: Size): void {
  camera.value = { x: map.width / 2, y: map.height / 2, zoom: zoomToFit(map) }
}

/** Brings a box as near to the middle as leaves no side of the pane empty. */
function centre(map: Size, box: Box, zoom: number): void {
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const reach = Math.min(map[side] / 2, (paneSize.value[side] / 2 - MARGIN) / zoom)
    return clamp(centreOf(box)[axis], reach, map[side] - reach)
  }
  camera.value = { x: along('x', 'width'), y: along('y', 'height'), zoom }
}

/** Shows all of a map that can be read so, and otherwise as much as there is room for around `box`. */
export function begin(map: Size, box: Box): void {
  showAll(map)
  if (camera.value.zoom < ZOOM.legible) centre(map, box, ZOOM.first)
}

/** Moves as little as brings a box into view, large enough to read. One that was out of sight comes to the middle. */
export function reveal(map: Size, box: Box): void {
  const [view, middle] = [boxInView(), centreOf(box)]
  const { zoom } = camera.value
  const inSight =
    middle.x > view.x && middle.x < view.x + view.width && middle.y > view.y && middle.y < view.y + view.height
  if (zoom < ZOOM.legible || !inSight) {
    centre(map, box, zoom < ZOOM.legible ? ZOOM.first : zoom)
    return
  }
  const along = (axis: 'x' | 'y', side: 'width' | 'height'): number => {
    const slack = Math.max(0, (view[side] - box[side]) / 2 - (2 * MARGIN) / zoom)
    return clamp(camera.value[axis], middle[axis] - slack, middle[axis] + slack)
  }
  camera.value = { x: along('x', 'width'), y: along('y', 'height'), zoom }
}
