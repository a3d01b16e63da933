import Phaser from 'phaser'
import { buildMap } from './build-map.js'
import { type Save, writeSave } from './save.js'

type Actor = Phaser.Types.Physics.Arcade.SpriteWithDynamicBody

const SPEED = 72
const REACH = 30
/** The cutscene that each thing starts when the player presses E beside it. */
const TALKS = { Orla: 'orla', Bram: 'bram', Beacon: 'beacon' }
const MOVABLE = ['Wren', 'Orla', 'Bram', 'Gate']

const hud = document.getElementById('hud') as HTMLElement

/** One map. Travel restarts the scene, and CRADL's install, with its music and its story, carries on. */
export class World extends Phaser.Scene {
  private map!: Phaser.Tilemaps.Tilemap
  private level = ''
  private hero!: Actor
  private actors: Actor[] = []
  private keys!: Record<string, Phaser.Input.Keyboard.Key>
  private facing = 'right'
  private places: Save['places'] = {}

  constructor() {
    super('world')
  }

  create({ map: level, at, save }: { map: string; at: string; save?: Save }): void {
    const { map, water, solids } = buildMap(this, level)
    this.map = map
    this.level = level
    this.places = save?.places ?? this.places
    this.actors = []
    this.hero = this.addActor('Wren', at).setPushable(true).setCollideWorldBounds(true)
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
    this.keys = this.input.keyboard?.addKeys('W,A,S,D,UP,LEFT,DOWN,RIGHT') as typeof this.keys
    this.input.keyboard?.on('keydown-E', this.talk, this).on('keydown-N', this.startOver, this)

    // Sequences find the actors by their game objects' names, and the marks by the map's.
    const { cradl } = this
    if (!save) cradl.arrive(level, { via: 'travel' })
    cradl.possess(this.hero)
    cradl.addMarks(map)
    if (level === 'village') cradl.play('hen')
    if (level === 'shrine' && save === undefined) this.burnIfLit()
    cradl.on('cue', ({ name, payload }) => {
      if (name === 'face') this.facing = String(payload)
      if (name === 'open-gate') cradl.play('gate')
      if (name === 'light-beacon') cradl.play('lighting')
      if (name === 'burning') cradl.play('burning')
    })
    this.time.addEvent({ delay: 500, loop: true, callback: this.save, callbackScope: this })
  }

  override update(): void {
    const { hero, keys } = this
    const axis = (less: string, more: string): number => {
      const isDown = (names: string): boolean => names.split(',').some((name) => keys[name].isDown)
      return Number(isDown(more)) - Number(isDown(less))
    }
    // While a scene plays, the plugin holds the keyboard, so this needs no check.
    const [x, y] = [axis('A,LEFT', 'D,RIGHT'), axis('W,UP', 'S,DOWN')]
    hero.body.velocity.set(x, y).setLength(SPEED)
    if (x || y) this.facing = x ? (x < 0 ? 'left' : 'right') : y < 0 ? 'up' : 'down'
    hero.play(`wren-${x || y ? 'walk' : 'idle'}-${this.facing}`, true)
    for (const actor of this.actors) actor.setDepth(actor.y)

    hud.hidden = !this.cradl.screen.hud || this.cradl.screen.loading
    hud.textContent = this.nearby() ? 'E: talk' : 'Arrows or W A S D: walk · N: new game'
    if (Phaser.Math.Distance.BetweenPoints(hero, this.mark('Exit')) < 24) {
      this.save()
      this.scene.restart({ map: this.level === 'village' ? 'shrine' : 'village', at: 'Entry' })
    }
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

  private talk(): void {
    const cutscene = this.nearby()
    if (cutscene) this.cradl.play(cutscene)
  }

  private async burnIfLit(): Promise<void> {
    const story = this.cradl.story('emberwick.ink')
    await story.loaded
    if (story.get('lit')) this.cradl.play('burning')
  }

  private save(): void {
    const present = MOVABLE.flatMap((name) => this.named(name) ?? [])
    this.places[this.level] = Object.fromEntries(present.map(({ name, x, y }) => [name, { x, y }]))
    writeSave({ map: this.level, places: this.places, scenes: this.cradl.save() })
  }

  private startOver(): void {
    this.scene.stop()
    writeSave(null)
    location.reload()
  }
}
