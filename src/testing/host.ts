import { addEntity, createWorld, removeEntity, type World } from 'bitecs'
import type { ContentPack } from '../assets/pack.js'
import type { Settings } from '../components/settings.js'
import type { Cradl } from '../cradl.js'
import { installCradl } from '../install.js'
import type { Point } from '../sequence/types.js'
import { checkChoice } from '../systems/checks.js'
import { Invariants } from './invariants/watch.js'
import { type ScriptedLoaderOptions, Scripts } from './scripted-loader.js'
import { ACTION_STEPS, actionStepOf, argumentsOf, type Step, WORLD_STEPS } from './steps.js'
import { Traps } from './traps.js'

export const PAWN = 'pawn'
const ORIGIN: Point = { x: 0, y: 0 }

export interface HostOptions extends ScriptedLoaderOptions {
  readonly content: ContentPack
  readonly settings?: Partial<Settings>
  /** Whether each capture that is asked for is acknowledged after its tick. Default: true. */
  readonly autoCapture?: boolean
  /** Default: every entity stands at the origin. */
  readonly poseOf?: (entity: number) => Point | undefined
}

/** A simulated host: a fresh world and install that steps can be applied to, watched by the invariants. */
export class Host {
  readonly world: World = createWorld()
  readonly traps = new Traps()
  readonly entities = new Map<string, number>()
  /** How many unnamed entities were made to take a removed one's id. */
  bystanders = 0
  readonly loader: Scripts
  readonly cradl: Cradl
  readonly invariants: Invariants
  private readonly autoCapture: boolean

  constructor({ content, settings, files, loads, autoCapture = true, poseOf = () => ORIGIN }: HostOptions) {
    this.autoCapture = autoCapture
    this.loader = new Scripts({ files, loads }, this.traps.spring)
    this.cradl = installCradl(this.world, {
      content,
      settings,
      loader: this.loader,
      poseOf: (entity) => {
        this.traps.spring('poseOf')
        return poseOf(entity)
      },
    })
    this.invariants = new Invariants(this.cradl)
    this.traps.setOn(this.cradl)
  }

  /** The entity that steps know by this name. It is made when there is none. */
  entity(name: string = PAWN): number {
    const entity = this.entities.get(name) ?? addEntity(this.world)
    this.entities.set(name, entity)
    return entity
  }

  tick(seconds: number): void {
    this.cradl.tick(seconds)
    const { preview, disposed } = this.cradl
    if (this.autoCapture && !disposed && preview.wantsCapture) this.cradl.acknowledgeCapture(preview.revision)
    this.loader.advance(seconds)
  }

  apply(step: Step): void {
    const spec = actionStepOf(step.do)
    if (!spec) {
      this.disturb(step)
      return
    }
    const values = argumentsOf(spec, step)
    if (spec.args?.entity) values[0] = this.entity(step.entity as string | undefined)
    if (step.do === 'acknowledgeCapture') values[0] ??= this.cradl.preview.revision
    Reflect.apply(this.cradl[spec.action], undefined, values)
  }

  private disturb(step: Step): void {
    const path = step.path as string
    if (step.do === 'removePawn' || step.do === 'removeEntity') this.remove(step)
    else if (step.do === 'finishLoad') this.loader.settle(path, 'ok')
    else if (step.do === 'failLoad') this.loader.settle(path, 'fail', step.cause as string | undefined)
    else if (step.do === 'hangLoad') this.loader.settle(path, 'hang')
    else if (step.do === 'throw') this.traps.arm(step)
    else if (step.do === 'dispose') this.cradl.dispose()
    else checkChoice('step', step.do, Object.keys({ ...ACTION_STEPS, ...WORLD_STEPS }))
  }

  private remove({ entity: name = PAWN, recycle }: Step): void {
    const entity = this.entities.get(name as string)
    if (entity === undefined) return
    this.entities.delete(name as string)
    // A throw from the host's own observer, in the host's own call, would be the host's own affair.
    const armed = this.traps.armed.splice(0)
    removeEntity(this.world, entity)
    this.traps.armed.push(...armed)
    if (!recycle) return
    addEntity(this.world)
    this.bystanders++
  }
}
