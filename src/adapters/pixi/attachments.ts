import { entityExists, removeComponent } from 'bitecs'
import type { Container } from 'pixi.js'
import { createTable, type Row, type Table } from '../../components/table.js'
import type { Cradl } from '../../cradl.js'
import type { Rig } from '../../rig/port.js'
import { applyValues } from './apply-values.js'
import type { CheckClip } from './check-clip.js'
import type { Borrow } from './loans.js'
import { reportTo } from './report.js'

interface Attached {
  readonly container: Container
  rig: Rig | undefined
  scrubbed: boolean
}

interface Attachment extends Row {
  readonly attached: Set<Attached>
}

/** The host's containers, by entity. They are a component, so a removed entity's id can be reused safely. */
export class Attachments {
  readonly #cradl: Cradl
  readonly #checkClip: CheckClip
  readonly #table: Table<Attachment>

  constructor(cradl: Cradl, checkClip: CheckClip) {
    this.#checkClip = checkClip
    this.#cradl = cradl
    this.#table = createTable(cradl.world, (row) => {
      for (const attached of row.attached) this.#endScrub(attached)
    })
  }

  add(entity: number, container: Container, rig: Rig | undefined): () => void {
    const { world } = this.#cradl
    if (!entityExists(world, entity)) throw new RangeError(`cannot attach to entity ${entity}, which does not exist`)
    const { component } = this.#table
    const row = component[entity] ?? this.#table.add({ entity, attached: new Set() })
    const attached: Attached = { container, rig, scrubbed: false }
    const detach = (): void => {
      container.off('destroyed', detach)
      if (!row.attached.delete(attached)) return
      this.#endScrub(attached)
      if (row.attached.size === 0 && component[entity] === row) removeComponent(world, entity, component)
    }
    row.attached.add(attached)
    container.on('destroyed', detach)
    return detach
  }

  /** Poses each attached rig under its binding's clip, or hands it back to the host. */
  playClips(): void {
    const { playback } = this.#cradl
    for (const { entity, attached } of this.#table.rows) {
      const values = playback ? this.#cradl.overrideOf(entity) : undefined
      for (const one of attached) {
        if (!playback || !values?.clip) this.#endScrub(one)
        else {
          one.scrubbed = true
          if (one.rig) this.#checkClip(one.rig, values)
          this.#withRig(one, (rig) => rig.scrub?.(playback.time, values.clip, values.clipTime))
        }
      }
    }
  }

  lend(borrow: Borrow): void {
    const { playback, pawn, screen } = this.#cradl
    if (!playback) return
    for (const { entity, attached } of this.#table.rows) {
      const values = this.#cradl.overrideOf(entity)
      const hidden = entity === pawn && !screen.pawnVisible
      if (!values && !hidden) continue
      for (const { container } of attached) {
        borrow(container)
        if (values) applyValues(container, values)
        if (hidden) container.visible = false
      }
    }
  }

  destroy(): void {
    for (const { entity } of [...this.#table.rows]) removeComponent(this.#cradl.world, entity, this.#table.component)
    this.#table.dispose()
  }

  #endScrub(attached: Attached): void {
    if (!attached.scrubbed) return
    attached.scrubbed = false
    this.#withRig(attached, (rig) => rig.advance(0))
  }

  #withRig(attached: Attached, act: (rig: Rig) => void): void {
    try {
      if (attached.rig) act(attached.rig)
    } catch (error) {
      attached.rig = undefined
      reportTo(this.#cradl)('An attached rig threw, and plays no more clips', error)
    }
  }
}
