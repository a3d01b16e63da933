import type { Cradl } from 'cradl'
import { createAudio } from 'cradl/audio'
import { createPixiView } from 'cradl/pixi'
import type { Application } from 'pixi.js'

export function present(cradl: Cradl, app: Application): void {
  app.stage.addChild(createPixiView(cradl, app.renderer).pilotPreview)
  createAudio(cradl).sync()
  // @ts-expect-error
  createPixiView(cradl, app)
  // @ts-expect-error
  createAudio(app)
}
