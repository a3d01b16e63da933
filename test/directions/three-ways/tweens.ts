export async function gate({ Mom, Player, Gate }, { gsap, box, camera, screen, controls, give, travel }) {
  controls.locked = true
  const [dx, dy] = [Player.x - Mom.x, Player.y - Mom.y]
  const [distance, facing] = [Math.hypot(dx, dy) - 24, (Math.atan2(dy, dx) * 180) / Math.PI]
  const share = distance / Math.hypot(dx, dy)
  Object.assign(Mom, { facing, clip: 'walk' })
  await gsap.to(Mom, { x: Mom.x + dx * share, y: Mom.y + dy * share, duration: distance / 120, ease: 'none' })
  Mom.clip = undefined
  Player.facing = (facing + 180) % 360
  if ((await box.say('Mom', 'Going out?', ['Yes.', 'No.'])) === 0) {
    await gsap.to(camera, { x: Gate.x, y: Gate.y, duration: 1 })
    await gsap.to(Gate, { y: 368, duration: 0.5 })
    give('potion')
    await gsap.to(camera, { x: Player.x, y: Player.y, duration: 0.5 })
  } else await box.say('Mom', 'Some air will do you good.')
  await gsap.to(screen, { fade: 1, duration: 0.5 })
  travel('road')
  await gsap.to(screen, { fade: 0, duration: 0.5 })
  await box.say('Player', 'Here we go.')
  controls.locked = false
}
