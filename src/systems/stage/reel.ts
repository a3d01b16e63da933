import type { Load } from '../../assets/loader-port.js'
import type { Layer } from '../../components/cast.js'
import type { Row } from '../../components/define.js'
import type { PlaybackSound, PlaybackVideo } from '../../components/playback-view.js'
import type { Rig } from '../../rig/port.js'
import type { BindingPose, PoseHost, Sequence, SequencePose } from '../../sequence/types.js'
import { releaseLoad } from '../loads.js'
import type { Need } from '../scene/files.js'
import { defineSideTable } from '../world/side-table.js'

export interface NeededRig extends Need<Rig> {
  readonly binding: string
  /** The loadout that the proxy wears. Null for a prop. */
  readonly loadout: string | null
}

/** Values by binding, and the layers that put them on those who play the bindings. */
export interface Showing {
  readonly poses: readonly BindingPose[]
  /** By binding: the properties that the host keeps, which an exit blend leaves alone. */
  readonly isKept: (binding: string, property: string) => boolean
  /** A sequence only watches the pawn. Directions move it. */
  readonly drivesPawn: boolean
  layers: Layer[]
}

/** A scene's sequence and media, which the adapters read through its handle. */
export interface Reel extends Row {
  readonly file: Need<Sequence>
  /** The language's subtitle files that the sequence was last asked for with. */
  subtitleFiles: Readonly<Record<string, string>> | undefined
  /** Null until it has come. */
  sequence: Sequence | null
  /** The sequence again, after a change of language. */
  retranslated: Load<Sequence> | null
  rigs: NeededRig[]
  sounds: PlaybackSound[]
  videos: PlaybackVideo[]
  /** From parking on. */
  staged: {
    readonly sequence: Sequence
    readonly pose: SequencePose
    readonly host: PoseHost
    readonly showing: Showing
  } | null
}

export const Reel = defineSideTable<Reel>('Reel', {
  release: (core, { file, retranslated }) => releaseLoad(core, file.path, retranslated),
})
