import type Phaser from 'phaser'
import { isGait, sideOf, takeOf } from '../host/repertoire.js'
import type { Drawable } from './options.js'

export type Animation = Phaser.Animations.Animation

const WORD_END = /[^\p{L}\p{N}]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|$/gu

/** Phaser's types hide the tables of animations. */
const tableOf = (holder: unknown): { size: number; getArray(): Animation[] } | null =>
  (holder as { anims: never }).anims
const firstWord = (key: string): string => key.split(/[^\p{L}\p{N}]/u)[0]

/** It changes whenever `ownAnimations` may. */
export function stateOf({ anims, scene, texture, frame, name }: Drawable): string {
  return `${tableOf(anims)?.size} ${tableOf(scene.sys.anims)?.size} ${texture.key} ${name} ${anims.getName() || frame.name}`
}

/** Phaser keeps all animations in one table. These are one sprite's, by their keys without the part that says whose. */
export function ownAnimations({ anims, scene, texture, frame, name }: Drawable): Map<string, Animation> {
  const all = (tableOf(scene.sys.anims)?.getArray() ?? []).filter(({ frames }) => frames.length > 0)
  const shown = anims.getName() || all.find(({ frames }) => frames.some((one) => one.frame === frame))?.key || ''
  const keys = all.map(({ key }) => key)
  const owner = [shown, String(frame.name), texture.key].map((hint) => ownerIn(hint, keys)).find(Boolean)
  const prefixes = [owner ?? '', texture.key, name].map((word) => word.replace(/[-_ :/.]$/, '')).filter(Boolean)
  // One with no prefix may be anyone's. It is this sprite's if it shows the same sheet, or one of a set of sheets.
  const usesBareKeys = isGait(takeOf(shown).action)
  const isOwn = ({ frames: [{ textureKey }] }: Animation): boolean =>
    textureKey === texture.key || (usesBareKeys && firstWord(textureKey) === firstWord(texture.key))
  const named = all.map((animation) => [withoutPrefix(animation.key, prefixes), animation] as const)
  return new Map([
    ...named.filter(([clip, animation]) => clip === animation.key && isOwn(animation)),
    ...named.filter(([clip, animation]) => clip !== animation.key),
    ...(tableOf(anims)?.getArray() ?? []).map((animation) => [animation.key, animation] as const),
  ])
}

/** Games often give `walk-left` the frames of `walk-right`, and flip the sprite. Such a clip is no way to face left. */
export function withoutFlippedTwins(own: ReadonlyMap<string, Animation>): string[] {
  const takes = [...own].map(([name, { frames }]) => ({ ...takeOf(name), frames }))
  const hasTwin = ({ action, frames }: (typeof takes)[number]): boolean =>
    takes.some(
      (other) =>
        sideOf(other.heading) > 0 &&
        other.action === action &&
        other.frames.length === frames.length &&
        other.frames.every(({ frame }, index) => frame === frames[index].frame),
    )
  return takes.filter((take) => sideOf(take.heading) >= 0 || !hasTwin(take)).map(({ name }) => name)
}

/**
 * The start of a name that says whose it is, such as `hero` in `hero-attack-up`, or `NPC_2` in `NPC_2_LEFT`. It is the
 * longest that some walk or idle has, or else the shortest that is followed by a heading alone.
 */
function ownerIn(name: string, keys: readonly string[]): string | undefined {
  const starts = [...name.matchAll(WORD_END)]
    .map(({ index }) => name.slice(0, index))
    .filter((start) => start && !takeOf(start).words.some(isGait) && !endsInHeading(start))
  const actionsAfter = (start: string): string[] =>
    keys.flatMap((key) => {
      const rest = withoutPrefix(key, [start])
      return rest === key ? [] : takeOf(rest).action
    })
  return (
    starts.findLast((start) => actionsAfter(start).some(isGait)) ??
    starts.find((start) => actionsAfter(start).includes(''))
  )
}

function endsInHeading(name: string): boolean {
  return takeOf(name.split(WORD_END).findLast(Boolean) ?? '').heading !== undefined
}

/** `hero-walk`, `Hero_walk` and `heroWalk` all lose `hero`, and `heroine-walk` does not. */
function withoutPrefix(key: string, prefixes: readonly string[]): string {
  for (const prefix of prefixes) {
    const rest = key.toLowerCase().startsWith(prefix.toLowerCase()) ? key.slice(prefix.length) : ''
    if (/^([-_ :/.].|\p{Lu})/u.test(rest)) return rest.replace(/^[-_ :/.]/, '')
  }
  return key
}
