import type Phaser from 'phaser'
import { Journal } from '../host/edits.js'

interface Device {
  enabled: boolean
}

/** Phaser's types leave out how a keyboard is fed. */
type Keyboard = Phaser.Input.Keyboard.KeyboardPlugin & { update(): void }

/** Turns a scene's pointer, keyboard and gamepads off while input is held, with nothing left down. */
export class SceneInput {
  readonly #events: Phaser.Events.EventEmitter
  readonly #input: Phaser.Input.InputPlugin | undefined
  readonly #off = new Set<Device>()
  readonly #keysDown = new Map<number, KeyboardEvent>()
  readonly #mask = new Journal()

  constructor({ sys }: Phaser.Scene & { sys: { input?: Phaser.Input.InputPlugin } }) {
    this.#events = sys.events
    this.#input = sys.input
    this.#listen('on')
  }

  /** Call it on every frame, since the end of a transition turns input on by itself. */
  hold(held: boolean): void {
    const input = this.#input
    if (!input) return
    if (held) {
      if (input.keyboard?.enabled) this.#liftKeys(input.keyboard as Keyboard)
      if (input.gamepad?.enabled) liftPads(input.gamepad)
      for (const device of [input, input.keyboard, input.gamepad]) if (device?.enabled) this.#off.add(device)
      for (const device of this.#off) device.enabled = false
    } else {
      // The click that skipped the scene is not the game's, and nor is its release.
      const clicking = input.manager.pointers.some(({ isDown }) => isDown)
      for (const device of this.#off) if (device !== input || !clicking) this.#turnOn(device)
    }
  }

  destroy(): void {
    this.#listen('off')
    this.#mask.undo()
    for (const device of this.#off) this.#turnOn(device)
  }

  #turnOn(device: Device): void {
    device.enabled = true
    this.#off.delete(device)
  }

  #listen(verb: 'on' | 'off'): void {
    this.#input?.keyboard?.[verb]('keydown', this.#noteKey)[verb]('keyup', this.#noteKey)
    this.#events[verb]('preupdate', this.#maskPointers)[verb]('postupdate', this.#unmaskPointers)
  }

  readonly #noteKey = (event: KeyboardEvent): void => {
    if (event.type === 'keydown') this.#keysDown.set(event.keyCode, event)
    else this.#keysDown.delete(event.keyCode)
  }

  /** A keyboard that is off hears no release, so it is given them now. The manager's own queue is every scene's. */
  #liftKeys(keyboard: Keyboard): void {
    const { manager } = keyboard
    const queue = [...this.#keysDown.values()].map(
      ({ key, code, keyCode }) => new KeyboardEvent('keyup', { key, code, keyCode }),
    )
    keyboard.manager = Object.create(manager, { queue: { value: queue } })
    try {
      keyboard.update()
    } finally {
      keyboard.manager = manager
    }
    this.#keysDown.clear()
    keyboard.resetKeys()
  }

  /** All scenes share the pointers, so they read as up only while this one updates. */
  readonly #maskPointers = (): void => {
    if (!this.#input || !this.#off.has(this.#input)) return
    for (const pointer of this.#input.manager.pointers) {
      this.#mask.set(pointer, 'isDown', false)
      this.#mask.set(pointer, 'primaryDown', false)
      this.#mask.set(pointer, 'buttons', 0)
    }
  }

  readonly #unmaskPointers = (): void => this.#mask.undo()
}

function liftPads(gamepad: Phaser.Input.Gamepad.GamepadPlugin): void {
  for (const pad of gamepad.getAll()) {
    for (const button of pad.buttons) Object.assign(button, { value: 0, pressed: false })
    for (const axis of pad.axes) axis.value = 0
    pad.leftStick.reset()
    pad.rightStick.reset()
  }
}
