import { ensure } from '../../../common/maps.js'
import type { PackBuild } from './build-pack.js'

/** A folder with more files than this is named, in place of each. */
const MOST_LISTED = 20

/** Tells the author what a build has not published. `options` are the names of the ways to have it published. */
export function describeLeftOut(
  { leftOut, compiled, metaLeftOut }: Pick<PackBuild, 'leftOut' | 'compiled' | 'metaLeftOut'>,
  options: { readonly include: string; readonly keepMeta: string },
): string[] {
  return [
    ...listed('Left out, as they are published compiled:', compiled),
    ...listed(`Left out, as nothing loads them. Publish one with ${options.include}:`, leftOut),
    ...(metaLeftOut ? [`Left out the pack's "meta". If the game reads it, use ${options.keepMeta}.`] : []),
  ]
}

function listed(heading: string, paths: readonly string[]): string[] {
  const folders = new Map<string, string[]>()
  for (const path of [...paths].sort()) ensure(folders, path.slice(0, path.indexOf('/') + 1), () => []).push(path)
  const lines = [...folders].flatMap(([folder, files]) =>
    folder && files.length > MOST_LISTED ? `${files.length} files in ${folder}` : files,
  )
  return lines.length > 0 ? [heading, ...lines.map((line) => `  ${line}`)] : []
}
