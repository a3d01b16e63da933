import { signal } from '@preact/signals'
import type { CameraPose, CradlCore, Place, Point } from 'cradl'
import type { Anchor } from '../../../adapters/dom/anchor.js'
import type { StageView } from '../../../adapters/host/stage-view.js'
import { PLAYER } from '../../../sequence/names.js'
import { castIn } from '../stage/game-cast.js'
import { publish } from '../stage/publish.js'

/** An actor or a mark, where the picture has it. */
export interface Figure {
  readonly name: string
  readonly place: Place
  /** Where the game itself has it. */
  readonly home: Place
  /** True for one that is only ever a place. */
  readonly isMark: boolean
  /** The top and the height of what is drawn of it, in the canvas's pixels. */
  readonly body: Anchor | null
  readonly isUnderBox: boolean
}

export const figures = signal<readonly Figure[]>([])
/** The game's own camera, which a `camera` direction takes its angle and its zoom from. */
export const ownCamera = signal<CameraPose>({ x: 0, y: 0, zoom: 1, roll: 0 })
/** Set while the writer looks around, or frames a view. */
export const lookingFrom = signal<CameraPose | null>(null)

const BOX_PARTS = '.cradl-dialogue-panel, .cradl-dialogue-list'
const NAME_PIXELS = 24

let described = ''

/** Tells whether a point of the canvas is under the dialogue box or its choices, or so near that a name would be. */
function underBoxIn(page: ParentNode, canvas: Element): (point: Point | null) => boolean {
  const origin = canvas.getBoundingClientRect()
  const boxes = [...page.querySelectorAll(BOX_PARTS)].map((part) => part.getBoundingClientRect())
  return (point) => {
    const [x, y] = point ? [origin.x + point.x, origin.y + point.y] : [Number.NaN, Number.NaN]
    return boxes.some(({ left, right, top, bottom }) => x > left && x < right && y > top - NAME_PIXELS && y < bottom)
  }
}

/** Tells the handles of the frame that was just drawn. */
export function publishFigures(
  cradl: CradlCore<unknown>,
  view: StageView,
  page: ParentNode,
  frame: { readonly camera: CameraPose; readonly magnification: number },
  isMark: (name: string, body: Anchor | null) => boolean,
): void {
  const isUnderBox = underBoxIn(page, view.canvas)
  // With no rehearsal to hear of it, a throw from `poseOf` would be the game's problem.
  const cast = cradl.playbacks.some(({ kind }) => kind === 'rehearsal') ? castIn(cradl, view) : []
  const found = [...cast].flatMap(([name, actor]): Figure[] => {
    const pose = cradl.poseOf(actor)
    if (!pose || (actor === cradl.pawn && name !== PLAYER)) return []
    const home = { x: pose.x, y: pose.y, z: pose.z }
    const shown = (axis: keyof typeof home): number => Number(cradl.overrideOf(actor)?.get(axis) ?? home[axis])
    const place = { x: shown('x'), y: shown('y'), z: home.z === undefined ? undefined : shown('z') }
    const body = view.project?.(actor) ?? null
    return [
      {
        name,
        place,
        home,
        body,
        isUnderBox: isUnderBox(view.toScreen(place)),
        isMark: name !== PLAYER && isMark(name, body),
      },
    ]
  })
  const shown = { ...view.shownCamera() }
  const next = JSON.stringify([found, shown, frame, view.canvas.clientWidth])
  if (next === described && figures.peek().length === found.length) return
  described = next
  figures.value = found
  ownCamera.value = { ...frame.camera }
  publish(view, { ...frame, shown, places: new Map(), homes: new Map() })
}
