import { type Fault, formatFault } from '../../assets/fault.js'
import { type FileSource, type Report, type ValidateOptions, validateFiles } from '../../assets/validate/index.js'
import { DIRECTIONS } from '../../systems/directions/table.js'
import { inkSource } from '../ink/source.js'
import { readInkTexts } from '../ink/texts.js'
import { diskSource } from './disk.js'

/** What `cradl validate` finds: `validateFiles`, with ink for the stories. */
export function validateOnDisk(
  paths: readonly string[],
  source: FileSource = diskSource(),
  options: ValidateOptions = {},
): Report {
  return validateFiles(paths, source, {
    storyEngine: inkSource,
    readTexts: readInkTexts,
    directions: DIRECTIONS,
    ...options,
  })
}

export function formatWarning(warning: Fault): string {
  return formatFault({ ...warning, cause: `warning: ${warning.cause}` })
}
