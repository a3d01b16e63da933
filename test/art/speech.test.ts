import { describe, expect, it } from 'vitest'
import { keeper, pilots, stage } from './cast.js'

const MOODS = ['happy', 'sad', 'angry', 'surprised', 'worried']

describe.each([keeper, ...pilots])('$file', (speaker) => {
  it('opens its mouth wider for a louder voice, and shuts it after the line', () => {
    const { rig, wait } = stage(speaker)
    const mouths = [0.2, 0.5, 1].map((level) => {
      rig.speak(level)
      return wait(0.1).mouth.frame
    })
    expect(mouths).toEqual(['mouth-talk-small', 'mouth-talk-half', 'mouth-talk-wide'])
    rig.speak(null)
    expect(wait(0.7)).toEqual(stage(speaker).wait(0.1 + 0.1 + 0.1 + 0.7))
  })

  it('keeps each mood for as long as the line lasts, and then idles', () => {
    const idle = (seconds: number) => stage(speaker).wait(seconds)
    const faces = MOODS.map((name) => {
      const { rig, wait } = stage(speaker, { type: 'named', name })
      rig.speak(0)
      const face = wait(8)
      rig.speak(null)
      expect(wait(1)).toEqual(idle(9))
      return JSON.stringify(face)
    })
    expect(new Set([...faces, JSON.stringify(idle(8))]).size).toBe(MOODS.length + 1)
  })

  it('does not carry a mood into the next line', () => {
    const { rig, wait } = stage(speaker, { type: 'named', name: 'sad' })
    rig.speak(0)
    wait(2)
    rig.speak(null)
    rig.speak(0)
    expect(wait(1)).toEqual(stage(speaker).wait(3))
  })

  it.each(['poke', 'happy'])('acts out %s with no line, and leaves no trace', (name) => {
    const { wait } = stage(speaker, { type: 'named', name })
    expect(wait(0.25).mouth).not.toEqual(stage(speaker).wait(0.25).mouth)
    expect(wait(2)).toEqual(stage(speaker).wait(2.25))
  })

  it('ignores a name that it has no rule for', () => {
    expect(stage(speaker, { type: 'named', name: 'juggle' }).wait(0.25)).toEqual(stage(speaker).wait(0.25))
  })
})
