export function* gate(scene) {
  yield* scene.walk('Mom', 'Player', { stop: 24 })
  yield* scene.face('Player', 'Mom')
  yield* scene.say('Mom', 'Going out?')
  if ((yield* scene.choose(['Yes.', 'No.'])) === 0) {
    yield* scene.camera('Gate', { over: 1 })
    yield* scene.tween('Gate', 'y', 368, { over: 0.5 })
    yield* scene.command('give', 'potion')
    yield* scene.camera('back', { over: 0.5 })
  } else yield* scene.say('Mom', 'Some air will do you good.')
  yield* scene.fade('out', { over: 0.5 })
  yield* scene.travel('road')
  yield* scene.fade('in', { over: 0.5 })
  yield* scene.say('Player', 'Here we go.')
}
