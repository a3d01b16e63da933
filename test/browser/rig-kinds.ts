import { Graphics } from 'pixi.js'

/** A host's own kind of rig, whose file is a colour. */
export const rigKinds = {
  '.blob': async (url) => {
    const display = new Graphics().circle(0, 0, 60).fill(await (await fetch(url)).text())
    return { display, react() {}, advance() {}, dispose: () => display.destroy() }
  },
}
