import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DirectionalLight,
  Fog,
  HemisphereLight,
  Mesh,
  MeshLambertMaterial,
  Scene,
} from 'three'

export const scene = new Scene()
scene.background = new Color(0x4a3470)
scene.fog = new Fog(0x4a3470, 12, 60)
const sun = new DirectionalLight(0xffe2b8, 2.5)
sun.position.set(-3, 2, 2)
scene.add(sun, new HemisphereLight(0x8f7bff, 0x141a33, 1.5))

function add(geometry: BufferGeometry, color: number, x: number, y: number, z: number): Mesh {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }))
  mesh.position.set(x, y, z)
  scene.add(mesh)
  return mesh
}

add(new BoxGeometry(200, 1, 200), 0xc98f5a, 0, -0.5, 0)
for (let index = 0; index < 24; index++) {
  const distance = 18 + (index % 5) * 5
  const height = 3 + (index % 4) * 2
  const [x, z] = [Math.cos(index * 2.4) * distance, Math.sin(index * 2.4) * distance]
  add(new ConeGeometry(height * 1.2, height, 5), 0xa8644a, x, height / 2, z)
}
for (const x of [-2.4, 2.4]) add(new BoxGeometry(0.8, 5, 0.8), 0xe9e4d8, x, 2.5, -6)

export const gateMesh = add(new BoxGeometry(4, 2, 0.3).translate(0, 1, 0), 0xff5d6c, 0, 0, -6)
export const roverMesh = add(new BoxGeometry(1, 0.4, 1.7), 0xe9e4d8, 0, 0.5, 0)
roverMesh.add(add(new BoxGeometry(0.7, 0.35, 0.7), 0x3fe0c5, 0, 0.37, -0.2))
const wheel = new CylinderGeometry(0.32, 0.32, 0.25, 10).rotateZ(Math.PI / 2)
for (const x of [-0.62, 0.62]) for (const z of [-0.55, 0.55]) roverMesh.add(add(wheel, 0x141a33, x, -0.18, z))
