import { batch } from '@preact/signals'
import type { CameraPose, Place, Point } from 'cradl'
import { PLAYER } from '../../../sequence/names.js'
import { afterTyping, typedForm } from '../json/typed-text.js'
import { tidy } from '../sequence/lists.js'
import { distance } from '../sequence/places.js'
import { posed } from '../stage/posed.js'
import { mark } from '../state/editing.js'
import { notify } from '../state/notices.js'
import { documentAt, workspace } from '../state/pack.js'
import { toScreen, toWorld, unitsPerPixel } from '../viewport/projection.js'
import { placeSeenBy, spellPlace } from './aim.js'
import { type Figure, figures, ownCamera } from './figures.js'
import { moveCaret, scriptFile, scriptPlace } from './place.js'
import { isAt } from './script.js'
import { compileStory } from './scripts.js'
import { obstacle, story } from './staging.js'
import { spell, type Written, writeDirection } from './write-direction.js'

/** A drop this near to a mark, in pixels, is a drop on it. */
const SNAP_PIXELS = 20

/** A direction that a gesture would write, with the point that it names. */
export interface Proposal {
  readonly written: Written
  readonly place: Place
  readonly on: Figure | undefined
}

function figureNear(points: readonly (Point | null)[], but?: string): Figure | undefined {
  const distanceOf = ({ place }: Figure): number => {
    const own = toScreen(place)
    return Math.min(...points.map((point) => (own && point ? distance(own, point) : Infinity)))
  }
  const near = figures.value.filter((figure) => figure.name !== but && distanceOf(figure) <= SNAP_PIXELS)
  return near.sort((a, b) => distanceOf(a) - distanceOf(b))[0]
}

/** About as far as the other is tall. */
function roomFor({ place, body }: Figure): number {
  const foot = toScreen(place)
  if (!foot || !body?.height) return 0
  const beside = toWorld({ x: foot.x + body.height * posed.value.magnification, y: foot.y }, place)
  return Number(distance(beside, place).toPrecision(2))
}

/** For an actor that is dropped at a place. With no `pointer`, it snaps to nothing. */
export function proposeMove(actor: string, place: Place, pointer: Point | undefined, atOnce: boolean): Proposal {
  const near = pointer && figureNear([pointer, toScreen(place)], actor)
  const on = atOnce && !near?.isMark ? undefined : near
  const goal = on?.name ?? spellPlace(place, unitsPerPixel())
  const stop = on && !on.isMark ? String(roomFor(on)) : undefined
  const written = atOnce
    ? { name: 'place', args: [actor, 'at', goal] }
    : { name: 'walk', args: [actor, 'to', goal], named: { stop } }
  return { written, place: on?.place ?? place, on }
}

export function proposeCamera(view: CameraPose): Proposal {
  const own = ownCamera.value
  const place = placeSeenBy(view, own, figures.value.find(({ name }) => name === PLAYER)?.home)
  const on = figureNear([toScreen(place)])
  const zoom = Math.abs(view.zoom / own.zoom - 1) < 0.01 ? undefined : String(tidy(view.zoom, 2))
  const args = [on?.name ?? spellPlace(place, unitsPerPixel())]
  return { written: { name: 'camera', args, named: { zoom }, defaults: { over: '1' } }, place: on?.place ?? place, on }
}

/** Writes a direction at the caret, as one step to undo. False if the script is as it was. */
export function direct(written: Written): boolean {
  const [path, file] = [story.value, scriptFile.value]
  const [script, document] = [path && compileStory(path).script, file && documentAt(file)]
  if (!script || !document || (obstacle.value && obstacle.value.kind !== 'typing')) {
    notify('The picture is not of the caret’s line, so nothing was written.', 'bad')
    return false
  }
  const before = document.text.value ?? ''
  const shownAt = (line: number): string | undefined =>
    script.outline.lines.find((one) => isAt(one, { file: document.path, line }))?.text
  const { text, caret } = writeDirection(typedForm(before), scriptPlace.value?.line ?? 1, written, shownAt)
  const [after, marked] = [afterTyping(before, text), { ...mark(), textFile: document.path }]
  batch(() => {
    const changes = [{ document, before, after }]
    workspace.commit({ label: `>>> ${spell(written)}`, changes, marks: { before: marked, after: marked } })
    moveCaret({ file: document.path, line: caret })
  })
  return after !== before
}
