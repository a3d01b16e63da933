import { readFileSync } from 'node:fs'

export const fileOf = (pack: string) => (path: string) =>
  readFileSync(new URL(`../fixtures/${pack}/${path}`, import.meta.url), 'utf8')

/** Lets the loader's promises settle, as a frame would. */
export const nextFrame = () => new Promise((resolve) => setTimeout(resolve))
