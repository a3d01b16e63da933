import { Matrix4, type Object3D } from 'three'

/** An object's position, rotation and scale as the game had them, to be put back to the last bit. */
export class OwnTransform {
  readonly #numbers = new Float64Array(13)
  #matrix: Matrix4 | undefined

  note({ position, scale, rotation, quaternion, matrix, matrixAutoUpdate }: Object3D): void {
    const own = this.#numbers
    own[0] = position.x
    own[1] = position.y
    own[2] = position.z
    own[3] = scale.x
    own[4] = scale.y
    own[5] = scale.z
    own[6] = rotation.x
    own[7] = rotation.y
    own[8] = rotation.z
    own[9] = quaternion.x
    own[10] = quaternion.y
    own[11] = quaternion.z
    own[12] = quaternion.w
    this.#matrix = matrixAutoUpdate ? undefined : (this.#matrix ?? new Matrix4()).copy(matrix)
  }

  restore(object: Object3D): void {
    const { position, scale, rotation, quaternion } = object
    const own = this.#numbers
    position.x = own[0]
    position.y = own[1]
    position.z = own[2]
    scale.x = own[3]
    scale.y = own[4]
    scale.z = own[5]
    // Setting either form of the rotation works out the other, so the one that the game set must be set last.
    if (rotation.x !== own[6] || rotation.y !== own[7] || rotation.z !== own[8]) rotation.set(own[6], own[7], own[8])
    if (quaternion.x !== own[9] || quaternion.y !== own[10] || quaternion.z !== own[11] || quaternion.w !== own[12]) {
      quaternion.fromArray(own, 9)
    }
    if (this.#matrix) object.matrix.copy(this.#matrix)
  }
}
