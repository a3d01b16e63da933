import Phaser from 'phaser'
import { buildMap } from './build-map.js'
import { Crows } from './crows.js'
import { showHud } from './hud.js'
import { type Save, writeSave } from './save.js'

type Actor = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody

const SPEED = 72
const REACH = 30
/** The cutscene that each thing starts when the player acts beside it. */
const TALKS = { Orla: 'orla', Bram: 'bram', Beacon: 'beacon' }
const MOVABLE = ['Wren', 'Orla', 'Bram', 'Gate']
const HEADINGS = ['right', 'down', 'left', 'up']

/** One map. Travel restarts the scene, and CRADL's install, with its music and any scene that travels, carries on. */
export class World extends Phaser.Scene {
  private map!: Phaser.Tilemaps.Tilemap
  private level = ''
  private hero!: Actor
  private actors: Actor[] = []
  private crows!: Crows
  private facing = 'right'
  private places: Save['places'] = {}
  private bag: string[] = []

  constructor() {
    super('world')
  }

  create({ map: level, at, save }: { map: string; at: string; save?: Save }): void {
    const { map, water, solids } = buildMap(this, level)
    this.map = map
    this.level = level
    this.places = save?.places ?? this.places
    this.bag = save?.bag ?? this.bag
    this.actors = []
    this.hero = this.addActor('Wren', at).setPushable(true).setCollideWorldBounds(true)
    this.crows = new Crows(this, this.hero)
    if (level === 'village') {
      this.addActor('Orla', 'Doorstep').play('orla-idle-left')
      this.addActor('Bram', 'Post').play('bram-idle-down')
      this.addActor('Hen', 'Yard').disableBody()
    }
    for (const [name, { x, y }] of Object.entries(this.places[level] ?? {})) {
      if (save || name !== 'Wren') this.named(name)?.setDepth(y).body.reset(x, y)
    }
    this.physics.add.collider(this.hero, [water, solids, ...this.actors.slice(1)] as Phaser.GameObjects.GameObject[])
    this.cameras.main.setZoom(3).setBounds(0, 0, map.widthInPixels, map.heightInPixels)
    this.cameras.main.startFollow(this.hero, false, 0.12, 0.12)

    // Scenes find the actors by their game objects' names, and the marks by the map's.
    const { cradl } = this
    if (!save) cradl.arrive(level, { via: 'travel' })
    cradl.possess(this.hero)
    cradl.addMarks(map)
    if (level === 'village') for (const id of ['hen', 'welcome']) cradl.play(id)
    if (level === 'shrine' && save === undefined) this.burnIfLit()
    cradl.command('give', ({ args }) => this.bag.push(args[0]))
    cradl.command('fight', ({ args }) => this.crows.fight(Number(args[0])), { gameplay: true })
    cradl.on('travel', (event) => this.travel(event.level))
    cradl.on('action', ({ action }) => action === 'act' && this.act())
    cradl.on('valueKept', ({ binding, property, value }) => {
      if (binding === 'Player' && property === 'facing') this.facing = HEADINGS[Math.round(Number(value) / 90) % 4]
    })
    this.time.addEvent({ delay: 500, loop: true, callback: this.save, callbackScope: this })
  }

  override update(time: number, delta: number): void {
    const { hero, crows, cradl } = this
    // While a scene plays, input is held, so this needs no check.
    const { x, y } = cradl.input.move
    hero.body.velocity.set(x * SPEED, y * SPEED)
    if (x || y) this.facing = Math.abs(x) >= Math.abs(y) ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'
    hero.play(`wren-${x || y ? 'walk' : 'idle'}-${this.facing}`, true)
    for (const actor of this.actors) actor.setDepth(actor.y)
    crows.update(time, delta)

    showHud(cradl, crows.left > 0 ? 'fight' : this.nearby() ? 'talk' : 'walk', this.bag)
    if (crows.left === 0 && Phaser.Math.Distance.BetweenPoints(hero, this.mark('Exit')) < 24)
      this.travel(this.level === 'village' ? 'shrine' : 'village')
  }

  private travel(map: string): void {
    this.save()
    this.scene.restart({ map, at: 'Entry' })
  }

  private addActor(name: string, at: string): Actor {
    const { x, y } = this.mark(at)
    const actor = this.physics.add
      .sprite(x, y, name.toLowerCase(), 0)
      .setName(name)
      .setOrigin(0.5, 1)
      .setPushable(false)
    actor.body.setSize(10, 6).setOffset(3, actor.height - 7)
    this.actors.push(actor)
    return actor
  }

  private mark(name: string): { x: number; y: number } {
    return this.map.findObject('marks', (mark) => mark.name === name) as { x: number; y: number }
  }

  private named(name: string): Actor | null {
    return this.children.getByName(name) as Actor | null
  }

  private nearby(): string | undefined {
    return Object.entries(TALKS).find(([name]) => {
      const other = this.named(name)
      return other && Phaser.Math.Distance.BetweenPoints(this.hero, other) < REACH
    })?.[1]
  }

  private act(): void {
    const cutscene = this.nearby()
    if (this.crows.left > 0) this.crows.swipe()
    else if (cutscene) this.cradl.play(cutscene)
  }

  private async burnIfLit(): Promise<void> {
    const story = this.cradl.story('emberwick.ink')
    await story.loaded
    if (story.get('lit')) this.cradl.play('burning')
  }

  private save(): void {
    const present = MOVABLE.flatMap((name) => this.named(name) ?? [])
    this.places[this.level] = Object.fromEntries(present.map(({ name, x, y }) => [name, { x, y }]))
    writeSave({ map: this.level, places: this.places, bag: this.bag, scenes: this.cradl.save() })
  }
}
