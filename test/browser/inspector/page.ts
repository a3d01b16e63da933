import { createInspector } from 'cradl/inspector'
import { arrive, createGame } from '../../inspector/scene.js'

const game = createGame({ loads: { 'cockpit.json': { seconds: 0.5 } } })
const inspector = createInspector(game.cradl)
arrive(game).spawnPawn()
Object.assign(window, { game, inspector, createInspector })
