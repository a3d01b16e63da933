import type { Container } from 'pixi.js'

/** The portrait's render texture. */
export interface PortraitSettings {
  /** In the same units as the renderer's screen. Default: 256. */
  readonly width: number
  readonly height: number
  /** Pixels per unit. Default: the renderer's own, so the portrait is as sharp as the screen. */
  readonly resolution: number | null
  /** The most captures a second. Default: 60. */
  readonly maxFps: number
}

export interface PixiViewOptions extends PixiStageOptions, PixiPortraitOptions {}

export interface PixiPortraitOptions {
  readonly portrait?: Partial<PortraitSettings>
  /** The player's speed, in world units a second, at which the cockpit sways fully. Default: 400. */
  readonly swaySpeed?: number
  /** Default: false. */
  readonly reducedMotion?: boolean
}

export interface PixiStageOptions {
  /** World units from the top of the screen to the bottom at zoom 1. Default: one for each of the screen's. */
  readonly viewHeight?: number
  /** The share of the screen's height that each letterbox bar covers when fully in. Default: 0.11. */
  readonly letterboxHeight?: number
  /** Default: false. */
  readonly reducedMotion?: boolean
}

/** Each container is laid over the portrait from its top left, and shown and hidden for you. Null shows nothing. */
export interface PilotPreviewOptions {
  /** Shown while the portrait is not ready. */
  readonly placeholder?: Container | null
  /** Shown while the feed is blocked. */
  readonly offline?: Container | null
  /** The words on the built-in placeholder and overlay. */
  readonly labels?: { readonly placeholder?: string; readonly offline?: string }
  /** Their CSS font family, which must have loaded. Default: `system-ui, sans-serif`. */
  readonly fontFamily?: string
}

export const DEFAULT_PORTRAIT: PortraitSettings = { width: 256, height: 256, resolution: null, maxFps: 60 }

const LONGEST_SIDE = 2048

export function checkRange(name: string, value: number | undefined, most: number = Infinity): void {
  if (value === undefined || (typeof value === 'number' && value > 0 && value <= most)) return
  throw new RangeError(`${name} must be a number above 0${most < Infinity ? ` and at most ${most}` : ''}, not ${value}`)
}

/** Throws a `RangeError` for a value that cannot work. */
export function changePortrait(settings: PortraitSettings, changes: Partial<PortraitSettings> = {}): PortraitSettings {
  const { width = settings.width, height = settings.height, maxFps = settings.maxFps } = changes
  const { resolution = settings.resolution } = changes
  checkRange('portrait.width', width, LONGEST_SIDE)
  checkRange('portrait.height', height, LONGEST_SIDE)
  checkRange('portrait.resolution', resolution ?? undefined, 8)
  checkRange('portrait.maxFps', maxFps)
  return { width, height, resolution, maxFps }
}
