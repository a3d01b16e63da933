import { Color, Material, type Mesh, type Object3D } from 'three'
import { ensure } from '../../common/maps.js'
import type { Edits } from '../host/edits.js'
import type { Property } from '../host/puppet.js'

type Painted = Material & { color?: Color }

/** What a material had before a value was kept on it, so that keeping twice does not multiply twice. */
const originals = new WeakMap<Material, { readonly opacity: number; readonly color: Color | undefined }>()
const standsFor = new WeakMap<Material, Painted>()
const tint = new Color()

function meshesOf(root: Object3D): Mesh[] {
  const meshes: Mesh[] = []
  root.traverse((object) => (object as Mesh).material && meshes.push(object as Mesh))
  return meshes
}

/** Follows its original in everything that is not written on it, a custom shader and its uniforms included. */
function standInFor(original: Painted): Painted {
  const { id, uuid } = new Material() as Material & { id: number }
  const standIn: Painted = Object.create(original, { id: { value: id } })
  Object.assign(standIn, { uuid, _listeners: {} }, original.color && { color: new Color() })
  original.addEventListener('dispose', () => standIn.dispose())
  standsFor.set(standIn, original)
  return standIn
}

/**
 * `alpha` and `tint`, over one instance's whole model. Its clones share its materials, so it is drawn with others. On a
 * mesh they replace the material's own, and on anything above they multiply it.
 */
export class ModelPaint {
  readonly #object: Object3D
  /** Opaque and transparent ones apart, since three compiles each its own shader. */
  readonly #standIns = [new WeakMap<Material, Painted>(), new WeakMap<Material, Painted>()]
  #keptAlpha = 1

  constructor(object: Object3D) {
    this.#object = object
  }

  property(name: 'alpha' | 'tint'): Property<number> | undefined {
    const materials = meshesOf(this.#object).flatMap(({ material }) => material as Painted)
    if (!materials.some((material) => name === 'alpha' || material.color)) return undefined
    const own = (): Painted | undefined => [(this.#object as Mesh).material].flat()[0]
    if (name === 'alpha') return { read: () => own()?.opacity ?? this.#keptAlpha, write: this.#fade }
    return { read: () => own()?.color?.getHex() ?? 0xffffff, write: this.#tint, isColor: true }
  }

  readonly #fade = (alpha: number, edits: Edits): void => {
    if (edits.lasting) this.#keptAlpha = alpha
    this.#paint(edits, alpha < 1, (material, base) => {
      material.opacity = alpha * (base?.opacity ?? 1)
      if (alpha < 1 && !material.transparent) Object.assign(material, { transparent: true, needsUpdate: true })
    })
  }

  readonly #tint = (hex: number, edits: Edits): void => {
    this.#paint(edits, false, (material, base) => {
      material.color?.setHex(hex).multiply(base?.color ?? tint.setHex(0xffffff))
    })
  }

  #paint(
    edits: Edits,
    fades: boolean,
    paint: (material: Painted, base?: { opacity: number; color?: Color }) => void,
  ): void {
    const meshes = meshesOf(this.#object)
    const shared = edits.lasting ? this.#usedBeside(meshes) : undefined
    const painted = new Map<Material, Painted>()
    const repaint = (worn: Painted): Painted => {
      const source = standsFor.get(worn) ?? worn
      const base = originals.get(source) ?? { opacity: source.opacity, color: source.color?.clone() }
      const material = shared ? (shared.has(worn) ? copyOf(worn) : worn) : this.#standIn(worn, source, fades)
      if (shared) originals.set(material, base)
      paint(material, (this.#object as Mesh).material && meshes.length === 1 ? undefined : base)
      return material
    }
    for (const mesh of meshes) {
      const materials = [mesh.material].flat().map((worn) => ensure(painted, worn, repaint))
      edits.set(mesh, 'material', Array.isArray(mesh.material) ? materials : materials[0])
    }
  }

  #standIn(worn: Painted, source: Painted, fades: boolean): Painted {
    const transparent = fades || worn.transparent
    const standIn = ensure(this.#standIns[Number(transparent)], source, standInFor)
    if (worn.color) standIn.color?.copy(worn.color)
    return Object.assign(standIn, { transparent, opacity: worn.opacity })
  }

  #usedBeside(own: readonly Mesh[]): Set<Material> {
    let root = this.#object
    while (root.parent) root = root.parent
    const mine = new Set(own)
    return new Set(meshesOf(root).flatMap((mesh) => (mine.has(mesh) ? [] : mesh.material)))
  }
}

function copyOf(material: Material): Material {
  const { onBeforeCompile, customProgramCacheKey } = material
  return Object.assign(material.clone(), { onBeforeCompile, customProgramCacheKey })
}
