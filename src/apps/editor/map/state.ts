import { batch, computed, effect, signal } from '@preact/signals'
import { memoised } from '../../../common/lists.js'
import { folded } from '../../../common/names.js'
import { INK_FILE, showScript } from '../script/place.js'
import { openAllFiles } from '../state/catalog.js'
import { packDocument } from '../state/pack.js'
import { remembered } from '../state/remembered.js'
import { showText } from '../state/view.js'
import { reveal } from './camera.js'
import type { Found } from './check.js'
import { boxOf, type Detail, type Drawing } from './drawing.js'
import { marksOf, NO_MARKS, shownAs, wayTo } from './marks.js'
import { openFiles, Runner } from './runner.js'
import { type Spot, spotAt } from './structure.js'
import type { Files } from './work.js'

/** A search that is asked to go on gets this many times the steps. */
const LONGER = 4

const [drawer, checker] = [new Runner(300), new Runner(1000)]
/** It holds until the next edit, after which an answer is wanted soon again. */
const longer = signal<{ readonly files: Files; readonly budget: number } | undefined>(undefined)
const marked = memoised(marksOf)

export const detail = remembered<Detail>('mapDetail', 'choices')
/** The last that could be drawn of the story on show. */
export const drawing = signal<Drawing | undefined>(undefined)
/** Why the story as it stands cannot be drawn. */
export const undrawable = computed(() => drawer.news.value.failure)
export const checkNews = checker.news
export const verdict = computed(() => checker.news.value.verdict)
/** The last that were known, so that they do not blink at each edit. */
export const marks = signal(NO_MARKS)
/** False while the marks may be of an earlier text, whose lines were others. */
export const marksAreFresh = computed(() => Boolean(drawer.news.value.drawing && verdict.value))

/** The id of the spot that the keys are on, and of the one under the pointer. */
export const chosen = signal<string | undefined>(undefined)
export const hovered = signal<string | undefined>(undefined)
export const sought = signal('')

export const spotsById = computed(
  () =>
    new Map(
      drawing.value?.cards.flatMap((card) => card.spots.map((spot, row) => [spot.id, { spot, card, row }] as const)),
    ),
)
export const active = computed(() => spotsById.value.get(hovered.value ?? chosen.value ?? '')?.spot)
/** The choices that lead to the active spot's fault. */
export const litWay = computed((): ReadonlySet<string> => {
  const [fault] = marks.value.spots.get(active.value?.id ?? '')?.found ?? []
  return new Set(fault && drawing.value && marksAreFresh.value ? wayTo(drawing.value, fault) : [])
})

/** Keeps a story drawn, and the pack checked, until the function that it returns is called. */
export function followStory(story: string): () => void {
  const opened = signal(false)
  void openAllFiles().then(() => (opened.value = true))
  hovered.value = undefined
  if (drawing.peek()?.story !== story) {
    batch(() => {
      drawing.value = undefined
      marks.value = NO_MARKS
    })
  }
  return effect(() => {
    if (!opened.value) return
    drawer.follow({ story, detail: detail.value })
    checker.follow({
      pack: packDocument.path,
      budget: longer.value?.files === openFiles.value ? longer.value.budget : undefined,
    })
    const drawn = drawer.news.value.drawing
    if (drawn) drawing.value = drawn
    if (drawn && verdict.value) marks.value = marked(drawn, verdict.value)
  })
}

export function searchLonger(): void {
  const { outgrew } = verdict.value ?? {}
  if (outgrew) longer.value = { files: openFiles.value, budget: LONGER * outgrew }
}

export function openFound({ file, line, cutscene, choices }: Found): void {
  if (INK_FILE.test(file)) showScript({ file, line: line ?? 1, cutscene: cutscene ?? undefined, choices })
  else showText(file, line ?? 1)
}

/** Goes to a spot's fault or warning if it has one, and otherwise to its own line, by a way that the check took. */
export function openSpot({ id, file, line }: Spot): void {
  const fresh = marksAreFresh.value
  const [found] = marks.value.spots.get(id)?.found ?? []
  if (fresh && found && found.kind !== 'unreached') openFound(found)
  else showScript({ file, line, ...(fresh && verdict.value?.ways.get(`${file}:${line}`)) })
}

/** Puts the keys on a spot, and brings it into view. */
export function choose(id: string | undefined): void {
  const placed = spotsById.value.get(id ?? '')
  if (!placed) return
  batch(() => {
    chosen.value = id
    hovered.value = undefined
    reveal(drawing.value as Drawing, boxOf(placed.card, placed.row))
  })
}

/** Goes on to the one of these spots that comes after the chosen one, and round again. */
export function chooseNext(ids: Iterable<string>): void {
  const order = [...new Set(ids)]
  choose(order[(order.indexOf(chosen.value ?? '') + 1) % order.length])
}

/** Faults come first. */
export function chooseNextFinding(): void {
  const [drawn, found] = [drawing.value, verdict.value?.found ?? []]
  chooseNext(found.flatMap((finding) => (drawn && spotAt(drawn, finding) && spotOfLine(finding)) ?? []))
}

/** The id of the spot that shows a line. One that does nothing is with the line before it. */
export function spotOfLine({ file, line }: { file: string; line: number | null }): string | undefined {
  const drawn = drawing.value
  for (let above = line ?? 0; drawn && above > 0; above--) {
    const spot = spotAt(drawn, { file, line: above })
    if (spot) return shownAs(drawn, spot)
  }
  return undefined
}

/** The spots that have the words in the search box. */
export const matches = computed((): ReadonlySet<string> => {
  const [words, drawn] = [folded(sought.value.trim()), drawing.value]
  if (!drawn || !words) return new Set()
  const spots = drawn.knots.flatMap((knot) => knot.spots)
  return new Set(
    spots
      .filter(({ depth, knot, text }) => folded(depth ? text : knot).includes(words))
      .map((spot) => shownAs(drawn, spot)),
  )
})
