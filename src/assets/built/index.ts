export { ContentError, type Fault } from '../fault.js'
export type { LoadedPack, LoaderOptions, PackLoader, RigKind } from '../loader/types.js'
export { loadPack } from './load-pack.js'
