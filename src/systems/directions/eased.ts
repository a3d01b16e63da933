import { ensure } from '../../common/maps.js'
import type { EaseName } from '../../sequence/data.js'
import { easeFunction } from '../../sequence/ease.js'

const functions = new Map<EaseName, (share: number) => number>()

export function eased(ease: EaseName, elapsed: number, seconds: number): number {
  return ensure(functions, ease, easeFunction)(elapsed / seconds)
}
