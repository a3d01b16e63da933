import { compileDraft, type Draft } from './compile.js'

addEventListener('message', ({ data }: MessageEvent<Draft>) => postMessage(compileDraft(data)))
