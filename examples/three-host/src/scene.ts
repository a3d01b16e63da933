import {
  BoxGeometry,
  type BufferGeometry,
  Color,
  ConeGeometry,
  CylinderGeometry,
  DirectionalLight,
  DodecahedronGeometry,
  Fog,
  Group,
  HemisphereLight,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  Object3D,
  OctahedronGeometry,
  PlaneGeometry,
  Scene,
  SphereGeometry,
} from 'three'

const HAZE = 0xf3b58c

export const scene = new Scene()
scene.background = new Color(HAZE)
scene.fog = new Fog(HAZE, 14, 70)
const sun = new DirectionalLight(0xffe2b8, 2.6)
sun.position.set(13, 13, 7)
sun.castShadow = true
sun.shadow.mapSize.setScalar(1024)
sun.shadow.normalBias = 0.05
Object.assign(sun.shadow.camera, { left: -16, right: 16, top: 16, bottom: -16 })
scene.add(sun, new HemisphereLight(0xd5ccff, 0x9a6a5a, 1.9))

function add(geometry: BufferGeometry, color: number, x: number, y: number, z: number, parent: Object3D = scene): Mesh {
  const mesh = new Mesh(geometry, new MeshLambertMaterial({ color, flatShading: true }))
  mesh.position.set(x, y, z)
  mesh.castShadow = mesh.receiveShadow = true
  parent.add(mesh)
  return mesh
}

function glowing(geometry: BufferGeometry, color: number, x: number, y: number, z: number): Mesh {
  return Object.assign(add(geometry, color, x, y, z), { material: new MeshBasicMaterial({ color }) })
}

const sand = new PlaneGeometry(160, 160, 40, 40).rotateX(-Math.PI / 2)
const { position } = sand.attributes
for (let index = 0; index < position.count; index++) {
  const [x, z] = [position.getX(index), position.getZ(index)]
  const swell = 1.2 + Math.sin(x * 0.23 + z * 0.11) + Math.sin(z * 0.31 - x * 0.07) * 0.6
  position.setY(index, swell * Math.min(2, Math.max(0, Math.hypot(x, z) - 17) / 9))
}
add(sand, 0xe0a066, 0, 0, 0).castShadow = false

for (let index = 0; index < 40; index++) {
  const at = (distance: number): [number, number] => [
    Math.cos(index * 2.4) * distance,
    Math.sin(index * 2.4) * distance,
  ]
  const [[x, z], [farX, farZ]] = [at(7 + (index % 9) * 1.4), at(38 + (index % 4) * 6)]
  const height = 8 + (index % 5) * 2
  if (Math.abs(x) > 3) add(new DodecahedronGeometry(0.2 + (index % 4) * 0.17), 0xb0694d, x, 0.1, z).rotation.y = index
  if (index % 3 === 0)
    add(new CylinderGeometry(height * 0.25, height * 0.5, height, 6), 0xb0594a, farX, height / 2, farZ)
}

for (const side of [-1, 1]) {
  add(new CylinderGeometry(0.7, 0.9, 5, 6), 0xf2ead8, side * 2.5, 2.5, -8)
  add(new ConeGeometry(1.05, 1, 6), 0x2f8f9d, side * 2.5, 5.5, -8)
  add(new BoxGeometry(11, 2.2, 0.7), 0xe6d3b8, side * 8.5, 1.1, -8)
  for (let x = 4; x < 14; x += 1.5) add(new BoxGeometry(0.8, 0.4, 0.7), 0xe6d3b8, side * x, 2.4, -8)
  add(new SphereGeometry(2.6, 10, 6), 0x2f8f9d, side * 6.5, 1.2, -14)
}
add(new BoxGeometry(4.4, 0.6, 0.9), 0xf2ead8, 0, 4.4, -8)

// Sequences find objects by these names.
export const gate = Object.assign(new Group(), { name: 'Gate' })
gate.position.z = -8
for (let x = -1.5; x <= 1.5; x += 0.5) add(new BoxGeometry(0.14, 2.4, 0.14), 0x232a45, x, 1.2, 0, gate)
for (const y of [0.6, 1.8]) add(new BoxGeometry(3.6, 0.3, 0.22), 0xf0663f, 0, y, 0, gate)
glowing(new SphereGeometry(0.3, 12, 8), 0xffffff, 0, 5, -8).name = 'Lamp'

const balloon = Object.assign(new Group(), { name: 'Balloon' })
balloon.position.set(-11, 6, -20)
add(new SphereGeometry(1.6, 10, 8), 0xf0663f, 0, 0, 0, balloon)
add(new ConeGeometry(1.2, 1.2, 10).rotateX(Math.PI), 0xf2ead8, 0, -1.6, 0, balloon)
add(new BoxGeometry(0.6, 0.45, 0.6), 0x6d4630, 0, -2.5, 0, balloon)

const threshold = Object.assign(new Object3D(), { name: 'Threshold' })
threshold.position.z = -5
scene.add(gate, balloon, threshold)

export const cells = [
  [0, -2.5],
  [3.5, -2.5],
  [-3.5, -2.5],
].map(([x, z]) => glowing(new OctahedronGeometry(0.25), 0x4ff5d8, x, 0.7, z))
