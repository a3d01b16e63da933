export { createVideo, type Video } from './create-video.js'
export type { VideoFile } from './video-file.js'
