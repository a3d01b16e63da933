import { Text } from 'pixi.js'

/** A name, to go under a marker in the world. */
export function createLabel(text: string, fill: number): Text {
  const style = { fontFamily: 'Oxanium', fontSize: 15, fill }
  return new Text({ text, anchor: { x: 0.5, y: 0 }, y: 34, resolution: 3, style })
}
