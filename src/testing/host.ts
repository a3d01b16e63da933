import {
  addEntity,
  createEntityIndex,
  createWorld,
  getAllEntities,
  removeEntity,
  resetWorld,
  type World,
  withVersioning,
} from 'bitecs'
import type { ContentPack } from '../assets/pack.js'
import type { StoryEngine } from '../assets/story/port.js'
import type { Settings } from '../components/settings.js'
import type { Cradl } from '../cradl.js'
import { coreOf, createCradl } from '../create.js'
import { installCradl } from '../install.js'
import type { Place } from '../sequence/types.js'
import { ambience } from '../systems/ambience/feature.js'
import { checkChoice } from '../systems/checks.js'
import type { CameraOf, Feature } from '../systems/core.js'
import { call } from '../systems/perform.js'
import { portrait } from '../systems/portrait/feature.js'
import { conversations } from '../systems/story/feature.js'
import { isAlive } from '../systems/world/is-alive.js'
import { Invariants } from './invariants/watch.js'
import { applyOldStep } from './old-steps.js'
import { reportAgain } from './reload.js'
import { type ScriptedLoaderOptions, StandInLoader } from './scripted-loader.js'
import { StandInCommands } from './stand-in-commands.js'
import { actionStepOf, argumentsOf, OLD_STEPS, STEP_NAMES, type Step, type WorldStepName } from './steps.js'
import { Traps } from './traps.js'

export const PAWN = 'pawn'
const ORIGIN: Place = { x: 0, y: 0 }

export interface HostOptions extends ScriptedLoaderOptions {
  readonly content: ContentPack
  readonly settings?: Partial<Settings>
  /** Whether each capture that is asked for is acknowledged after its tick. Default: true. */
  readonly autoCapture?: boolean
  /** For an entity that no `place` step has placed. Default: it stands at the origin. */
  readonly poseOf?: (entity: number) => Place | undefined
  /** Runs the pack's stories, such as `inkSource` of `cradl/ink/source`. */
  readonly stories?: StoryEngine
  /** By story and then by name, what each of the game's functions gives. */
  readonly functions?: Readonly<Record<string, Readonly<Record<string, unknown>>>>
  /**
   * `createCradl` installs as the engines' adapters do: in a world of its own, with the game's ids as actors. Default:
   * `installCradl`, in a world that is shared with the game.
   */
  readonly install?: 'installCradl' | 'createCradl'
  /** Your own, which are put to use in each instance, also after a `reload`. */
  readonly features?: readonly Feature[]
  /** Makes the world `withVersioning`. Default: false. */
  readonly versioning?: boolean
}

/** A simulated host: a fresh world and install that steps can be applied to, watched by the invariants. */
export class Host {
  readonly traps = new Traps((step) => this.apply(step))
  readonly entities = new Map<string, number>()
  /** By the entity's name. */
  readonly places = new Map<string, Place>()
  camera: ReturnType<CameraOf> = undefined
  /** How many unnamed entities were made to take a removed one's id. */
  bystanders = 0
  readonly loader: StandInLoader
  readonly commands = new StandInCommands()
  world: World
  cradl: Cradl
  invariants: Invariants
  private lastId = 0
  private amongListeners: ((round: number) => void) | undefined = undefined

  constructor(private readonly options: HostOptions) {
    this.loader = new StandInLoader(options, this.traps.spring)
    this.cradl = this.install(options.content, options.settings)
    this.world = this.cradl.world
    this.invariants = new Invariants(this.cradl)
  }

  private get sharesWorld(): boolean {
    return this.options.install !== 'createCradl'
  }

  /** How many entities of the install's world are the host's. */
  get entityCount(): number {
    return this.sharesWorld ? this.entities.size + this.bystanders : 0
  }

  /** The entity that steps know by this name. It is made when there is none. */
  entity(name: string = PAWN): number {
    const entity = this.entities.get(name) ?? (this.sharesWorld ? addEntity(this.world) : ++this.lastId)
    this.entities.set(name, entity)
    return entity
  }

  tick(seconds: number, amongListeners?: (round: number) => void): void {
    const { cradl } = this
    this.amongListeners = amongListeners
    cradl.tick(seconds)
    this.amongListeners = undefined
    const { autoCapture = true } = this.options
    if (autoCapture && !cradl.disposed && cradl.preview.wantsCapture) cradl.acknowledgeCapture(cradl.preview.revision)
    this.loader.advance(seconds)
    this.commands.advance(seconds)
  }

  apply(step: Step): void {
    const spec = actionStepOf(step.do)
    if (!spec) {
      checkChoice('step', step.do, STEP_NAMES)
      if (step.do in OLD_STEPS) applyOldStep(coreOf(this.cradl), step)
      else this.befall[step.do as WorldStepName](step)
      return
    }
    const cast = Object.entries(step.bindings ?? {}).map(([binding, name]) => [binding, this.entity(name)])
    const values = argumentsOf(spec, step.bindings ? { ...step, bindings: Object.fromEntries(cast) } : step)
    if (spec.args?.entity) values[0] = this.entity(step.entity as string | undefined)
    if (step.do === 'acknowledgeCapture') values[0] ??= this.cradl.preview.revision
    const verb = this.cradl[spec.action as keyof Cradl]
    if (verb) Reflect.apply(verb as () => void, undefined, values)
    else this.act(spec.action, values)
  }

  /** The action of a feature that is not in use, such as stories, does not apply. */
  private act(action: string, values: readonly unknown[]): void {
    const core = coreOf(this.cradl)
    if (Object.hasOwn(core.installed.actions, action)) call(core, action, ...values)
  }

  private readonly befall: Readonly<Record<WorldStepName, (step: Step) => void>> = {
    removePawn: (step) => this.remove(step),
    removeEntity: (step) => this.remove(step),
    emptyWorld: () => {
      for (const entity of getAllEntities(this.world)) this.removeEntity(entity)
      this.forgetEntities()
    },
    resetWorld: () => {
      resetWorld(this.world)
      this.forgetEntities()
      this.traps.observe(this.cradl)
    },
    place: ({ entity = PAWN, x, y, z, rotation }) =>
      void this.places.set(entity as string, { x, y, z, rotation } as Place),
    placeCamera: ({ x, y, zoom, roll }) => {
      this.camera = { x, y, zoom, roll } as ReturnType<CameraOf>
    },
    finishLoad: ({ path }) => this.loader.settle(path as string, 'ok'),
    failLoad: ({ path, cause }) => this.loader.settle(path as string, 'fail', cause as string | undefined),
    hangLoad: ({ path }) => this.loader.settle(path as string, 'hang'),
    throw: (step) => this.traps.arm(step),
    callFrom: (step) => this.traps.arm(step),
    command: (step) => this.commands.give(this.cradl, step),
    call: ({ action, args }) => this.act(action as string, args as unknown[]),
    reload: () => this.traps.unarmed(() => this.reload()),
    dispose: () => this.cradl.dispose(),
  }

  private install(content: ContentPack, settings: Partial<Settings> | undefined): Cradl {
    const { poseOf = () => ORIGIN, versioning } = this.options
    const options = {
      content,
      settings,
      loader: this.loader,
      poseOf: (entity: number) => {
        this.traps.spring('poseOf')
        for (const [name, place] of this.places) if (this.entities.get(name) === entity) return place
        return poseOf(entity)
      },
      cameraOf: () => this.camera,
    }
    const cradl: Cradl = this.sharesWorld
      ? installCradl(versioning ? createWorld(createEntityIndex(withVersioning())) : createWorld(), options)
      : createCradl(options).use(ambience).use(portrait)
    if (this.options.stories) {
      const { story } = cradl.use(conversations(this.options.stories))
      for (const [path, results] of Object.entries(this.options.functions ?? {}))
        for (const [name, result] of Object.entries(results)) story(path).bind(name, () => result)
    }
    for (const feature of this.options.features ?? []) cradl.use(feature)
    this.commands.giveAgain(cradl)
    this.traps.setOn(cradl)
    cradl.tap((fact) => fact.kind === 'delivered' && this.amongListeners?.(fact.round))
    return cradl
  }

  private reload(): void {
    const { cradl: old, entities } = this
    const data = JSON.parse(JSON.stringify(old.save()))
    const facts = reportAgain(coreOf(old), entities)
    old.dispose()
    this.cradl = this.install(old.content, old.settings)
    this.world = this.cradl.world
    this.invariants = new Invariants(this.cradl, this.invariants)
    this.forgetEntities()
    this.cradl.restore(data)
    for (const step of facts(coreOf(this.cradl))) this.apply(step)
  }

  private forgetEntities(): void {
    this.entities.clear()
    this.bystanders = 0
  }

  private remove({ entity: name = PAWN, recycle }: Step): void {
    const entity = this.entities.get(name as string)
    if (entity === undefined) return
    this.entities.delete(name as string)
    if (this.sharesWorld) this.removeEntity(entity)
    else this.traps.unarmed(() => this.cradl.forget(entity))
    if (!recycle || !this.sharesWorld) return
    addEntity(this.world)
    this.bystanders++
  }

  private removeEntity(entity: number): void {
    if (isAlive(this.world, entity)) this.traps.unarmed(() => removeEntity(this.world, entity))
  }
}
