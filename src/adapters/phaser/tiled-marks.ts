import type Phaser from 'phaser'
import type { Point } from '../../sequence/types.js'
import { rotate } from './camera.js'

const ISOMETRIC = 1

/** The middle of each named object of a Tiled map, in the world. */
export function marksOf(map: Phaser.Tilemaps.Tilemap): [name: string, place: Point][] {
  const isometric = Number(map.orientation) === ISOMETRIC

  /** Tiled measures both axes of an isometric map in tile heights, from the top corner. */
  function project({ x, y }: Point): Point {
    const [column, row] = [x / map.tileHeight, y / map.tileHeight]
    return isometric
      ? { x: ((column - row + 1) * map.tileWidth) / 2, y: ((column + row) * map.tileHeight) / 2 }
      : { x, y }
  }

  function middleOf({
    x = 0,
    y = 0,
    width = 0,
    height = 0,
    rotation = 0,
    gid,
  }: Phaser.Types.Tilemaps.TiledObject): Point {
    // A tile stands upright on its bottom left corner, or on an isometric map the middle of its bottom.
    const start = project({ x, y })
    const end = gid
      ? { x: start.x + (isometric ? 0 : width / 2), y: start.y - height / 2 }
      : project({ x: x + width / 2, y: y + height / 2 })
    const turned = rotate({ x: end.x - start.x, y: end.y - start.y }, rotation)
    return { x: start.x + turned.x, y: start.y + turned.y }
  }

  // A point goes last, and so wins a name that it shares with an area.
  const named = map.objects.flatMap((layer) => layer.objects).filter(({ name }) => name)
  return named
    .sort((a, b) => Number(a.point ?? 0) - Number(b.point ?? 0))
    .map((object) => [object.name, middleOf(object)])
}
