import { describe, expect, it } from 'vitest'
import { openQuay, playOn, read } from './stored-hosts.js'

const rows = read('saves.jsonl')
  .trim()
  .split('\n')
  .map((row) => JSON.parse(row))

/** What the next launch would have, had this one saved after so many ticks. */
function savedAgain(save, ticks) {
  const { cradl, notes, stage } = openQuay()
  cradl.restore(save)
  stage()
  for (let tick = 0; tick < ticks; tick++) cradl.tick(0.01)
  return { notes, save: JSON.parse(JSON.stringify(cradl.save())) }
}

describe('a version 1 save', () => {
  it.each([0, 1])('that is saved again after %s ticks, behind the loading screen, goes on the same', (ticks) => {
    for (const { when, save, watched } of rows) {
      const again = savedAgain(save, ticks)
      const rest = playOn(again.save)
      const whole = Object.keys(again.notes).map((kind) => [kind, [...again.notes[kind], ...rest[kind]]])
      expect({ when, version: again.save.version, ...rest, ...Object.fromEntries(whole) }).toEqual({
        when,
        version: 2,
        ...watched,
      })
    }
  })

  it('is left as it was given', () => {
    for (const { save } of rows) {
      const text = JSON.stringify(save)
      savedAgain(save, 1)
      expect(JSON.stringify(save)).toBe(text)
    }
  })

  it('knows its cues by name from its next save', () => {
    const { save } = rows.find(({ when }) => when.includes('for a signal'))
    const { CueCursor } = savedAgain(save, 1).save.entities.find((data) => data.PlaybackRequest?.id === 'customs')
    expect(CueCursor.saved.cues).toContainEqual({ name: 'halted', detail: null, state: 'done' })
    expect(CueCursor.saved.waits).toContainEqual({ name: 'stamp', detail: null, state: 'running' })
  })

  it('has seen what it had completed', () => {
    const { cradl } = openQuay()
    cradl.restore(rows.find(({ when }) => when.includes('no scene')).save)
    expect(['quay', 'customs', 'toll'].map((id) => cradl.seen(id))).toEqual([true, true, false])
  })

  it('is refused as damaged, and changes nothing, with any one field missing that it needs', () => {
    const { save } = rows.find(({ when }) => when === 'just after a choice')
    const { cradl } = openQuay()
    let refused = 0
    for (const [index, entity] of save.entities.entries()) {
      for (const [name, field] of Object.entries(entity).flatMap(([name, row]) =>
        Object.keys(row).map((key) => [name, key]),
      )) {
        const damaged = structuredClone(save)
        delete damaged.entities[index][name][field]
        const before = cradl.save()
        try {
          cradl.restore(damaged)
        } catch ({ message }) {
          expect(message, `${name}.${field}`).toMatch(/^The save is damaged: entities\[\d/)
          expect(cradl.save()).toEqual(before)
          refused++
        }
      }
    }
    expect(refused).toBeGreaterThan(25)
  })
})
