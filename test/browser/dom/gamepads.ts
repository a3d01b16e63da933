/**
 * Runs in the page, and gives it the global `pads`, with two gamepads at rest. Chromium offers no way to send gamepad
 * events, so these stand behind `navigator.getGamepads`.
 */
export function plugInGamepads() {
  const gamepad = (index) => ({
    index,
    connected: true,
    mapping: 'standard',
    axes: [0, 0, 0, 0],
    buttons: Array.from({ length: 17 }, () => ({ value: 0 })),
  })
  window.pads = [gamepad(0), gamepad(1)]
  navigator.getGamepads = () => pads
}
