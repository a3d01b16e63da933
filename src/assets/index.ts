export { ContentError, type Fault } from './fault.js'
export { createLoader, type FileLoader, type LoaderOptions, type RigKind } from './loader/create-loader.js'
export { type LoadedPack, loadPack } from './loader/load-pack.js'
export { parsePack } from './pack-read.js'
