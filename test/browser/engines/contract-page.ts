import { scripts } from 'cradl'
import { createLoader } from 'cradl/content'
import { cradlPlugin } from 'cradl/phaser'

/**
 * Each engine is a game of 160 × 120 world units, with y down, whose actors are 8 × 8. It gives `add`, `group`, `frame`
 * (which calls `look` in the middle of the render), `read` and `destroy`.
 */
const ENGINES = {
  async phaser(options) {
    const plugins = { scene: [cradlPlugin(options)] }
    const config = { type: Phaser.CANVAS, width: 160, height: 120, banner: false, audio: { noAudio: true } }
    const game = new Phaser.Game({ ...config, plugins, scene: { create() {} } })
    await new Promise((resolve) => game.events.once('poststep', resolve))
    game.loop.stop()
    const [scene] = game.scene.scenes
    const sheet = scene.textures.createCanvas('hero', 8, 8)
    let now = 0
    return {
      cradl: scene.cradl,
      version: Phaser.VERSION,
      add(name, clips, parent) {
        for (const clip of clips) {
          for (const at of [0, 1]) sheet.add(`${clip} ${at}`, 0, 0, 0, 8, 8)
          const frames = [0, 1].map((at) => ({ key: 'hero', frame: `${clip} ${at}` }))
          scene.anims.create({ key: `hero-${clip}`, frames, frameRate: 4, repeat: -1 })
        }
        const sprite = scene.add.sprite(40, 60, 'hero', '__BASE').setName(name)
        parent?.add(sprite)
        return sprite
      },
      group: (x, scale) => scene.add.container(x, 0).setScale(scale),
      mirror: (sprite) => sprite.setScale(-2, 2),
      setInGame: (object, present) => (present ? object.addToDisplayList() : object.removeFromDisplayList()),
      frame(seconds, look) {
        scene.events.once('render', look)
        now += seconds * 1000
        game.step(now, seconds * 1000)
      },
      read: ({ x, y, scaleX, scaleY, alpha, visible, frame, flipX }) => {
        return {
          x,
          y,
          scaleX,
          scaleY,
          alpha,
          visible,
          clip: frame.name.split(' ')[0].replace('__BASE', ''),
          mirrored: flipX,
        }
      },
      destroy: () => game.destroy(true) ?? game.step(0, 0),
    }
  },

  async pixi(options) {
    const { AnimatedSprite, Application, Container, Rectangle, Texture, UPDATE_PRIORITY, VERSION } = await import(
      'pixi.js'
    )
    const { createPixiCradl } = await import('cradl/pixi')
    const app = new Application()
    await app.init({ width: 160, height: 120, autoStart: false })
    document.body.append(app.canvas)
    const world = app.stage.addChild(new Container())
    const cradl = createPixiCradl({ app, world, ...options })
    const textureOf = (label) => new Texture({ label, source: Texture.WHITE.source, orig: new Rectangle(0, 0, 8, 8) })
    let now = 0
    Object.assign(app.ticker, { minFPS: 1, lastTime: 0 })
    return {
      cradl,
      version: VERSION,
      add(label, names, parent = world) {
        const sprite = new AnimatedSprite({
          textures: [textureOf('')],
          autoUpdate: false,
          label,
          x: 40,
          y: 60,
          anchor: 0.5,
        })
        sprite.animationSpeed = 4 / 60
        const clips = Object.fromEntries(names.map((clip) => [clip, [textureOf(clip), textureOf(clip)]]))
        if (names.length > 0) cradl.bind(sprite, label, { clips })
        return parent.addChild(sprite)
      },
      group: (x, scale) => world.addChild(new Container({ x, scale })),
      mirror: (sprite) => sprite.scale.set(-2, 2),
      setInGame: (object, present) => (present ? world.addChild(object) : world.removeChild(object)),
      frame(seconds, look) {
        app.ticker.addOnce(look, undefined, UPDATE_PRIORITY.LOW)
        now += Math.max(seconds * 1000, 1e-6)
        app.ticker.update(now)
      },
      read: ({ x, y, scale, alpha, visible, texture }) => {
        return { x, y, scaleX: scale.x, scaleY: scale.y, alpha, visible, clip: texture.label, mirrored: scale.x < 0 }
      },
      destroy: () => app.destroy(true),
    }
  },

  async three(options) {
    const THREE = await import('three')
    const { createThreeCradl } = await import('cradl/three')
    const renderer = new THREE.WebGLRenderer()
    renderer.setSize(160, 120)
    document.body.append(renderer.domElement)
    const scene = new THREE.Scene()
    const camera = new THREE.OrthographicCamera(0, 160, 120, 0, -50, 50)
    let look = () => {}
    const onlooker = new THREE.Mesh(new THREE.BoxGeometry())
    scene.add(Object.assign(onlooker, { frustumCulled: false, onBeforeRender: () => look() }))
    const cradl = createThreeCradl({ renderer, scene, camera, ...options })
    return {
      cradl,
      version: `0.${THREE.REVISION}.0`,
      add(name, names, parent = scene) {
        const mesh = Object.assign(new THREE.Mesh(new THREE.BoxGeometry(8, 8, 8)), { name })
        mesh.position.set(40, 60, 0)
        const trackOf = (clip) => new THREE.StringKeyframeTrack('.userData[clip]', [0], [clip])
        mesh.userData.clip = ''
        mesh.animations = names.map((clip) => new THREE.AnimationClip(clip, 0.5, [trackOf(clip)]))
        parent.add(mesh)
        return mesh
      },
      group(x, scale) {
        const group = new THREE.Group()
        group.position.x = x
        group.scale.setScalar(scale)
        scene.add(group)
        return group
      },
      mirror: (mesh) => mesh.scale.set(-2, 2, 2),
      setInGame: (object, present) => (present ? scene.add(object) : scene.remove(object)),
      frame(seconds, given) {
        look = given
        cradl.update(seconds)
        renderer.render(scene, camera)
      },
      read: ({ position: { x, y }, scale, material, visible, userData }) => {
        return { x, y, scaleX: scale.x, scaleY: scale.y, alpha: material.opacity, visible, clip: userData.clip }
      },
      destroy() {
        renderer.domElement.remove()
        renderer.dispose()
        renderer.forceContextLoss()
      },
    }
  },
}

window.threeParts = async () => ({
  THREE: await import('three'),
  createLoader,
  ...(await import('three/addons/renderers/CSS2DRenderer.js')),
  ...(await import('cradl/three')),
})

window.useCuller = async () => {
  const { CullerPlugin, extensions } = await import('pixi.js')
  extensions.add(CullerPlugin)
}

let stop = () => {}

window.startGame = async (engine, { sequence, cutscene, options }) => {
  stop()
  const content = { version: 1, cutscenes: { scene: { sequence: 'scene.json', exit: 'cut', ...cutscene } }, levels: {} }
  const loader = createLoader({ baseUrl: '/pack/', readText: () => JSON.stringify({ version: 1, ...sequence }) })
  const problems = []
  const game = await ENGINES[engine]({ content, loader, onProblem: (message) => problems.push(message), ...options })
  const cradl = game.cradl.use(scripts)
  stop = () => cradl.dispose() ?? game.destroy()

  /** Steps on, and gives what the last frame drew of the object. */
  function shown(object, seconds = 1 / 60) {
    let seen = null
    for (let left = seconds; left > 1e-9; left -= 0.05)
      game.frame(Math.min(left, 0.05), () => (seen = object && game.read(object)))
    return seen
  }

  async function play(id = 'scene') {
    const playback = cradl.play(id)
    while (playback.phase !== 'playing' && !playback.outcome) {
      await new Promise((resolve) => setTimeout(resolve))
      shown(null, 1e-4)
    }
    return playback
  }

  const add = (name, { clips = [], parent } = {}) => game.add(name, clips, parent)
  Object.assign(window, {
    version: game.version,
    cradl,
    problems,
    shown,
    play,
    add,
    own: game.read,
    group: game.group,
    mirror: game.mirror,
    setInGame: game.setInGame,
  })
}
