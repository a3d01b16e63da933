export interface CradlPluginOptions {
  /** The pack's file or its folder, from Vite's root. Default: `public/content/content.json`. */
  readonly pack?: string
  /** The endings of the game's own kinds of rig, such as `.skel`. Such a file is only checked to exist. */
  readonly rigKinds?: readonly string[]
  /** The endings of stories for the game's own engine, such as `.yarn`. Such a file is only checked to exist. */
  readonly storyKinds?: readonly string[]
  /** Whether a production build checks and compiles the pack, and swaps in the loader for it. Default: true. */
  readonly build?: boolean
  /** Files, folders or patterns in the pack's folder to publish, though neither the pack nor the code names them. */
  readonly include?: readonly string[]
  /** Keeps the pack's `meta` fields in a build, for a game that reads them. Default: false. */
  readonly keepMeta?: boolean
}
