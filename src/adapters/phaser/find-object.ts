import type Phaser from 'phaser'

type GameObject = Phaser.GameObjects.GameObject

/** All that a scene draws, those in its layers and containers too, outermost first. */
export function objectsIn(list: readonly GameObject[]): GameObject[] {
  const objects = [...list]
  for (const object of objects) for (const child of childrenOf(object)) objects.push(child)
  return objects
}

export function childrenOf(object: unknown): readonly GameObject[] {
  return (object as Partial<Phaser.GameObjects.Container>).list ?? []
}

export function findObject(list: readonly GameObject[], name: string): GameObject | undefined {
  return objectsIn(list).find((object) => object.name === name)
}

/** Whether it is on its scene's display list, or in a layer or container that is. */
export function isDrawn(object: GameObject): boolean {
  const holder: unknown = object.parentContainer ?? object.displayList
  return Boolean(holder) && (holder === object.scene?.sys.displayList || isDrawn(holder as GameObject))
}
