import Phaser from 'phaser'

type Hero = Phaser.GameObjects.Sprite

const REACH = 30
const CIRCLE = 22

/** The fight: crows close in and circle the hero, and each swipe sends the nearest one off. */
export class Crows {
  readonly #birds = new Set<Phaser.GameObjects.Sprite>()
  #won = (): void => {}

  constructor(
    private readonly scene: Phaser.Scene,
    private readonly hero: Hero,
  ) {}

  get left(): number {
    return this.#birds.size
  }

  /** Resolves when the last has gone. */
  fight(count: number): Promise<void> {
    const { x, y } = this.hero
    for (let index = 0; index < count; index++)
      this.#birds.add(
        this.scene.add
          .sprite(x + (index - 1) * 50, y - 70, 'hen')
          .setTint(0x40385c)
          .setDepth(1000),
      )
    return new Promise((resolve) => {
      this.#won = resolve
    })
  }

  update(time: number, delta: number): void {
    for (const [index, bird] of [...this.#birds].entries()) {
      const angle = time / 500 + index * 2
      const goal = { x: this.hero.x + Math.cos(angle) * CIRCLE, y: this.hero.y - 10 + Math.sin(angle) * CIRCLE }
      const share = 1 - Math.exp(-delta / 400)
      bird.play(goal.x < bird.x ? 'hen-walk-left' : 'hen-walk-right', true)
      bird.setPosition(Phaser.Math.Linear(bird.x, goal.x, share), Phaser.Math.Linear(bird.y, goal.y, share))
    }
  }

  swipe(): void {
    const bird = [...this.#birds].find((near) => Phaser.Math.Distance.BetweenPoints(this.hero, near) < REACH)
    if (!bird) return
    this.#birds.delete(bird)
    const away = { x: bird.x + (bird.x - this.hero.x) * 6, y: bird.y - 120 }
    this.scene.tweens.add({ targets: bird, ...away, alpha: 0, duration: 700, onComplete: () => bird.destroy() })
    if (this.left === 0) this.#won()
  }
}
