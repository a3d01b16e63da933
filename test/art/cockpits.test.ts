import { describe, expect, it } from 'vitest'
import { COMBAT, cockpits, stage } from './cast.js'

describe.each(cockpits)('$file', (cockpit) => {
  it('parts its layers as it sways: the sky one way, the dashboard the other, the chair hardly at all', () => {
    const { wait } = stage(cockpit)
    const [still, swayed] = [wait(0), wait(0, { x: 1, y: 0 })]
    const [sky, chair, dash] = ['sky', 'chair', 'dash'].map((part) => swayed[part].x - still[part].x)
    expect(sky).toBeLessThan(-15)
    expect(Math.abs(chair)).toBeLessThan(4)
    expect(dash).toBeGreaterThan(3)
  })

  it('has its consoles and the sides of its canopy in perspective', () => {
    const receding = cockpit.parts.filter(({ corners }) => new Set(corners?.map((corner) => corner[2])).size > 1)
    expect(receding.map(({ name }) => name).join()).toMatch(/(pane|wall)L.*(pane|wall)R.*consoleL.*consoleR.*dash/)
  })

  it('pulses its light in combat, under three times a second, and stops afterwards', () => {
    const { rig, viewpoint, wait } = stage(cockpit, COMBAT)
    wait(1)
    const greens = Array.from({ length: 120 }, () => {
      wait(1 / 30)
      return (viewpoint.light >> 8) & 0xff
    })
    const middle = (Math.max(...greens) + Math.min(...greens)) / 2
    const pulses = greens.filter((green, at) => green < middle && greens[at - 1] >= middle).length
    expect(pulses).toBeGreaterThan(1)
    expect(pulses / 4).toBeLessThan(3)
    rig.react({ type: 'combatChanged', inCombat: false })
    expect(wait(1)).not.toHaveProperty('alarmWash')
    expect((viewpoint.light >> 8) & 0xff).toBeGreaterThan(Math.max(...greens))
  })
})
