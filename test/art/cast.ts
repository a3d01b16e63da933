import { readFileSync } from 'node:fs'
import { parsePack } from 'cradl/content'
import { createRig, type RigDefinition } from '../../src/rig/index.js'
import { Layout } from '../../src/rig/layout.js'
import type { Reaction } from '../../src/rig/port.js'
import { Viewpoint } from '../../src/rig/viewpoint.js'
import { readRig } from '../rig/helpers.js'

const textOf = (path: string) => readFileSync(new URL(`../../public/content/${path}`, import.meta.url), 'utf8')
const rigAt = (path = '') => readRig(textOf(path), path)
const pack = parsePack(textOf('content.json'))

export const pilots = Object.values(pack.pilots ?? {}).map(({ visuals }) => rigAt(visuals))
export const keeper = rigAt('pilots/odile.json')
export const cockpits = Object.values(pack.loadouts ?? {}).map(({ cockpit }) => rigAt(cockpit))
export const ships = Object.values(pack.loadouts ?? {}).map(({ visuals }) => rigAt(visuals))

export const COMBAT: Reaction = { type: 'combatChanged', inCombat: true }
export const DEATH: Reaction = { type: 'blockChanged', blocked: true, reasons: ['Pilot.Preview.Block.Death'] }

/** A rig that has just been told these things, with the means to see where its parts are. */
export function stage(definition: RigDefinition, ...reactions: Reaction[]) {
  const rig = createRig(definition)
  const sizes = definition.pictures.map(({ rect }) => [rect?.[2] ?? 1, rect?.[3] ?? 1] as const)
  const layout = new Layout(definition, sizes)
  const viewpoint = new Viewpoint()
  rig.advance(0)
  for (const reaction of reactions) rig.react(reaction)

  /** The parts that show after `seconds` more, by name. */
  function wait(seconds: number, sway = { x: 0, y: 0 }) {
    rig.advance(seconds)
    viewpoint.update(definition.camera, rig.pose(), sway, false)
    layout.update(rig.pose(), viewpoint)
    const shown = layout.placements.flatMap(({ seen, picture, visible, alpha, depth }, index) => {
      if (picture < 0 || !visible || alpha === 0) return []
      const place = { x: seen.tx / seen.r, y: seen.ty / seen.r, depth, frame: definition.pictures[picture].name }
      return [[definition.parts[index].name, place] as const]
    })
    return Object.fromEntries(shown)
  }

  const film = (seconds: number) => Array.from({ length: Math.round(seconds * 20) }, () => wait(0.05))
  return { rig, viewpoint, wait, film }
}
