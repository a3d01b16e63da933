import type { Cradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import * as editor from 'cradl/editor'
import * as howler from 'cradl/howler'
import * as phaser from 'cradl/phaser'
import { createPixiView } from 'cradl/pixi'
import * as portrait from 'cradl/portrait'
import * as three from 'cradl/three'
import * as video from 'cradl/video'
import * as vite from 'cradl/vite'
import type { Application } from 'pixi.js'

export const entries = { editor, howler, phaser, portrait, three, video, vite }

export function present(cradl: Cradl, app: Application): void {
  app.stage.addChild(createPixiView(cradl, app.renderer).pilotPreview)
  createAudio(cradl).sync()
  // @ts-expect-error
  createPixiView(cradl, app)
  // @ts-expect-error
  createAudio(app)
}
