import {
  AnimationClip,
  type BufferGeometry,
  CapsuleGeometry,
  CylinderGeometry,
  Euler,
  Group,
  Mesh,
  MeshStandardMaterial,
  type Object3D,
  Quaternion,
  QuaternionKeyframeTrack,
  SphereGeometry,
  VectorKeyframeTrack,
} from 'three'
import { GLTFExporter } from 'three/addons/exporters/GLTFExporter.js'

const SHELL = new MeshStandardMaterial({ color: 0xf2ead8, roughness: 0.55 })
const TRIM = new MeshStandardMaterial({ color: 0xf0663f, roughness: 0.6 })
const DARK = new MeshStandardMaterial({ color: 0x232a45, roughness: 0.35 })
const GLOW = new MeshStandardMaterial({ color: 0x0a2a28, emissive: 0x4ff5d8 })
const HIP_HEIGHT = 0.62

function joint(parent: Object3D, name: string, x: number, y: number): Group {
  const group = new Group()
  group.name = name
  group.position.set(x, y, 0)
  parent.add(group)
  return group
}

function part(
  parent: Object3D,
  geometry: BufferGeometry,
  material: MeshStandardMaterial,
  x: number,
  y: number,
  z: number = 0,
): void {
  geometry.deleteAttribute('uv')
  parent.add(new Mesh(geometry.translate(x, y, z), material))
}

const ball = (x: number, y: number, z: number): BufferGeometry =>
  new SphereGeometry(1, x > 0.2 ? 20 : 10, x > 0.2 ? 12 : 6).scale(x, y, z)
const limb = (radius: number, length: number): BufferGeometry => new CapsuleGeometry(radius, length, 4, 12)

function build(): Group {
  const robot = new Group()
  const hips = joint(robot, 'Hips', 0, HIP_HEIGHT)
  part(hips, limb(0.3, 0.2), SHELL, 0, 0.32)
  part(hips, new CylinderGeometry(0.31, 0.31, 0.09, 12), TRIM, 0, 0.2)
  part(hips, ball(0.07, 0.07, 0.03), GLOW, 0, 0.43, 0.29)
  part(hips, limb(0.17, 0.2), TRIM, 0, 0.42, -0.3)
  const head = joint(hips, 'Head', 0, 0.72)
  part(head, ball(0.42, 0.33, 0.36), SHELL, 0, 0.28)
  part(head, ball(0.33, 0.21, 0.22), DARK, 0, 0.28, 0.18)
  part(head, limb(0.015, 0.25), DARK, 0.18, 0.68)
  part(head, ball(0.055, 0.055, 0.055), GLOW, 0.18, 0.85)
  for (const [side, name] of [
    [1, 'L'],
    [-1, 'R'],
  ] as const) {
    part(head, ball(0.05, 0.075, 0.03), GLOW, side * 0.12, 0.29, 0.38)
    part(head, ball(0.06, 0.13, 0.13), TRIM, side * 0.41, 0.28)
    const arm = joint(hips, `Arm${name}`, side * 0.37, 0.54)
    part(arm, ball(0.11, 0.11, 0.11), TRIM, 0, 0)
    part(arm, limb(0.055, 0.34), DARK, 0, -0.22)
    part(arm, ball(0.1, 0.12, 0.1), SHELL, 0, -0.47)
    const leg = joint(hips, `Leg${name}`, side * 0.16, 0.02)
    part(leg, limb(0.07, 0.42), DARK, 0, -0.26)
    part(leg, ball(0.13, 0.1, 0.19), TRIM, 0, -0.55, 0.05)
  }
  return robot
}

/** Each joint's angles, and the hips' lift, at a phase from 0 to 2π. */
type Motion = (phase: number) => { lift: number; angles: Record<string, [number, number, number]> }

function clip(name: string, seconds: number, motion: Motion): AnimationClip {
  const times = Array.from({ length: 17 }, (_, step) => (step / 16) * seconds)
  const poses = times.map((time) => motion((time / seconds) * 2 * Math.PI))
  const turns = ['Hips', 'Head', 'ArmL', 'ArmR', 'LegL', 'LegR'].map((node) => {
    const values = poses.flatMap(({ angles }) =>
      new Quaternion().setFromEuler(new Euler(...(angles[node] ?? [0, 0, 0]))).toArray(),
    )
    return new QuaternionKeyframeTrack(`${node}.quaternion`, times, values)
  })
  const lifts = new VectorKeyframeTrack(
    'Hips.position',
    times,
    poses.flatMap(({ lift }) => [0, HIP_HEIGHT + lift, 0]),
  )
  return new AnimationClip(name, seconds, [...turns, lifts])
}

const { sin, cos } = Math
const CLIPS = [
  clip('idle', 3, (t) => ({
    lift: sin(2 * t) * 0.012,
    angles: { Head: [0, sin(t) * 0.25, 0], ArmL: [0, 0, 0.15], ArmR: [0, 0, -0.15] },
  })),
  clip('walk', 0.6, (t) => ({
    lift: cos(2 * t) * 0.03 - 0.02,
    angles: {
      Hips: [0.08, sin(t) * 0.1, 0],
      LegL: [sin(t) * 0.7, 0, 0],
      LegR: [-sin(t) * 0.7, 0, 0],
      ArmL: [-sin(t) * 0.7, 0, 0.15],
      ArmR: [sin(t) * 0.7, 0, -0.15],
    },
  })),
  clip('wave', 0.7, (t) => ({
    lift: 0,
    angles: { Head: [-0.1, 0, -0.15], ArmL: [0, 0, 0.15], ArmR: [0.3, 0, -2.2 + sin(t) * 0.35] },
  })),
]

/** As much of the browser's FileReader as the exporter uses. */
class BlobReader {
  result?: ArrayBuffer
  onloadend?: () => void
  async readAsArrayBuffer(blob: Blob): Promise<void> {
    this.result = await blob.arrayBuffer()
    this.onloadend?.()
  }
}

export async function robotGlb(): Promise<Buffer> {
  Object.assign(globalThis, { FileReader: BlobReader })
  return Buffer.from((await new GLTFExporter().parseAsync(build(), { binary: true, animations: CLIPS })) as ArrayBuffer)
}
