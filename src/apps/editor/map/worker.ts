import { type Job, work } from './work.js'

addEventListener('message', ({ data }: MessageEvent<Job>) => work(data, (news) => postMessage(news)))
