// What the manual's samples take as given: the reader's own game, and imports that an earlier sample showed.
import type * as Core from 'cradl'
import type * as Content from 'cradl/content'
import type * as Dom from 'cradl/dom'
import type * as Howler from 'cradl/howler'
import type * as InkSource from 'cradl/ink/source'
import type * as ForPhaser from 'cradl/phaser'
import type * as ForPixi from 'cradl/pixi'
import type * as Portrait from 'cradl/portrait'
import type * as ForThree from 'cradl/three'
import type * as Pixi from 'pixi.js'
import type * as Three from 'three'
import type * as Gltf from 'three/addons/loaders/GLTFLoader.js'
import type * as Vitest from 'vitest'

type ThreeState = { gl: Three.WebGLRenderer; scene: Three.Scene; camera: Three.PerspectiveCamera; get(): ThreeState }

declare global {
  // CRADL's own.
  const cradl: Core.CradlCore & Core.AmbienceApi & Core.ConversationsApi & Core.ScriptsApi
  const Cradl: typeof Content & typeof ForPhaser
  const { conversations, createCradl, scripts }: typeof Core
  const { loadPack }: typeof Content
  const { createDialogueBox }: typeof Dom
  const { createAudio }: typeof Howler
  const { inkSource }: typeof InkSource
  const { cradlPlugin, followAmbience }: typeof ForPhaser
  const { createPortrait }: typeof Portrait
  const { createThreeCradl }: typeof ForThree
  const pack: Content.LoadedPack
  const content: Core.ContentPack
  const input: Dom.DomInput
  const overlay: Dom.Overlay
  type LoadedPack = Content.LoadedPack
  type PixiCradl = ForPixi.PixiCradl
  type PixiRig = ForPixi.PixiRig
  type ThreeCradl = ForThree.ThreeCradl
  type ThreeRig = ForThree.ThreeRig

  // The engines and tools.
  const app: Pixi.Application
  const sheet: Pixi.Spritesheet
  const gltf: Gltf.GLTF
  const { gl: renderer, scene, camera }: ThreeState
  const meshes: Three.Mesh[]
  const GLTFLoader: typeof Gltf.GLTFLoader
  const composer: { render(): void }
  const map: Phaser.Tilemaps.Tilemap
  const { expect, test }: typeof Vitest
  function readFile(path: string, encoding: 'utf8'): Promise<string>
  function useThree(): ThreeState
  function useFrame(callback: (state: ThreeState, seconds: number) => void): void
  function useState<Value>(): [Value | undefined, (value: Value) => void]
  function useEffect(effect: () => () => void, dependencies: unknown[]): void

  // The game.
  type GameState = { coins: number }
  interface Level extends Phaser.Scene {
    hero: Phaser.GameObjects.Sprite
    bag: string[]
  }
  const ecsWorld: Core.CradlCore['world']
  const world: Pixi.Container
  const hud: Pixi.Container
  const hero: Pixi.Sprite
  const guard: Pixi.Sprite
  const door: { name: string }
  const doors: object[]
  const crowd: object[]
  const player: number
  const Position: { x: Float32Array; y: Float32Array }
  const Drawn: typeof Position
  const element: HTMLElement
  const seconds: number
  const STEP: number
  let owed: number
  let shots: number
  const inventory: string[]
  const files: Record<string, string>
  const bag: { add(item: string, count?: number): void }
  const wind: { setVolume(volume: number): void }
  function doorNamed(name: string | null): object
  function download(name: string, text: string): void
  function drawBox(name: string | null, text: string, shown: number, choices: readonly string[], at: number): void
  function fight(enemy: string): Promise<void>
  function findPath(from: Core.Point, to: Core.Point): Core.Point[]
  function loadMap(level: string): Promise<void>
  function loadSkeleton(url: string): Promise<Pixi.Container & { play(name: string): void; update(by: number): void }>
  function moveEnemies(): void
  function hurtHero(): void
  function moveHero(by?: Core.Point): void
  function openGate(): void
  function poseOf(actor: unknown): Core.Point
  function shoot(): void
  function simulate(seconds: number, shots: number): void
  function draw(): void
  function startGame(cradl: Core.CradlCore, state: GameState): { cradl: Core.CradlCore; state: GameState }
  function unlock(door: unknown): void
}
