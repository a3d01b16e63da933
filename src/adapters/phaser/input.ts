import type Phaser from 'phaser'

/** Turns off a scene's pointer, keyboard and gamepads with nothing left down, and returns what turns them back on. */
export function holdSceneInput({
  sys: { input },
}: Phaser.Scene & { sys: { input?: Phaser.Input.InputPlugin } }): () => void {
  const devices = [input, input?.keyboard, input?.gamepad].flatMap((device) => (device?.enabled ? [device] : []))
  for (const device of devices) device.enabled = false
  // A device that is off hears no release, so what is down now would stay down.
  input?.keyboard?.resetKeys()
  for (const pad of input?.gamepad?.getAll() ?? []) {
    for (const button of pad.buttons) Object.assign(button, { value: 0, pressed: false })
    for (const axis of pad.axes) axis.value = 0
    pad.leftStick.reset()
    pad.rightStick.reset()
  }
  return () => {
    for (const device of devices) device.enabled = true
  }
}
