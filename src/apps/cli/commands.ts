export interface Command {
  readonly usage: string
  readonly summary: string
  /** Each is a flag and what it does. */
  readonly options: readonly (readonly [string, string])[]
}

const PORT = ['--port N', 'Listen on this port. 0 takes any free one'] as const

const RIG_KINDS = [
  '--rig-kinds FILE',
  'A module that exports `rigKinds`, as the loader takes them. It needs Vite installed',
] as const

const KINDS = [
  ['--rig-kind ENDING', "Take files that end so, such as .glb, for a host's own rigs. It may be repeated"],
  ['--story-kind ENDING', "Take stories that end so, such as .yarn, for a host's own engine. It may be repeated"],
] as const

/** Each name is a module beside this one that exports `run(args)`. */
export const COMMANDS: ReadonlyMap<string, Command> = new Map(
  Object.entries({
    init: { usage: 'DIR', summary: 'Write a small working pack, overwriting nothing', options: [] },
    play: {
      usage: '[PACK] [--port N]',
      summary: 'Serve the game, or a page that plays a pack',
      options: [PORT, RIG_KINDS],
    },
    edit: {
      usage: 'PACK [--port N]',
      summary: "Serve the editor for a pack's sequences and rigs",
      options: [PORT, RIG_KINDS],
    },
    validate: {
      usage: 'FILE... [--json]',
      summary: 'Check packs or any of their files, and every file they name',
      options: [['--json', 'Print the report as JSON'], ...KINDS],
    },
    check: {
      usage: 'PACK [--json] [--against OLD_PACK]',
      summary: 'Play every scene down its branches, and report what goes wrong',
      options: [
        ['--json', 'Print the report as JSON'],
        ['--against OLD_PACK', 'Also restore saves from each line of an earlier release, source or built'],
        ['--html FILE', 'Write a page with the script, what was reached, and a map'],
        ['--scenarios DIR', 'Write each fault as a scenario that "cradl simulate" replays'],
        ['--scene ID', 'Play only this cutscene or intro. It may be repeated'],
        ['--budget STEPS', 'How many lines and choices the search may take. Default: 20000, and 100 for each scene'],
      ],
    },
    build: {
      usage: 'PACK [--out DIR]',
      summary: 'Check a pack, and compile it for "cradl/built" to load',
      options: [
        ['--out DIR', "The folder to write to. Default: dist/ and the name of the pack's folder"],
        [
          '--include PATTERN',
          'A file, folder or pattern to publish though the pack does not name it. It may be repeated',
        ],
        ['--keep-meta', "Keep the pack's meta fields, for a game that reads them"],
        ...KINDS,
      ],
    },
    strings: {
      usage: 'tag|export|import|pseudo PACK [FILE]',
      summary: 'Give lines ids, send them to a translator or a studio, and take them back',
      options: [
        ['--language TAG', 'For export and import: the language, such as es'],
        ['--out FILE', 'For export: a .csv, .po or .xlf file'],
        [
          '--voices',
          "For export and import: a recording session's sheet. Without --language, of the pack's own voices",
        ],
        ['--from TAG', 'For export to XLIFF: the language that the pack is written in. Default: en'],
        ['--force', 'For export: overwrite a file that is no export, or whose translations were never imported'],
      ],
    },
    sample: {
      usage: 'SEQUENCE --at TIMES',
      summary: "Print a sequence's values as JSON",
      options: [
        ['--at TIMES', 'Seconds, separated by commas, such as 0,0.5,2'],
        ['--stage', 'Also print the camera, the subtitle and the clips'],
      ],
    },
    import: {
      usage: 'theatre STATE.json --out DIR',
      summary: 'Turn the sheets of a Theatre.js project into sequences',
      options: [
        ['--out DIR', 'The folder to write them to'],
        ['--static', 'Also carry over props that have no keys'],
        ['--degrees', 'Turn rotation.x, .y and .z from degrees into radians'],
        ['--force', 'Overwrite files that were edited after an import, or that no import wrote'],
      ],
    },
    simulate: {
      usage: 'SCENARIO... [--trace]',
      summary: 'Run scenarios headless and print what changes',
      options: [['--trace', 'Print one JSON line per tick']],
    },
  }),
)

export function usageOf(name: string, { usage }: Command): string {
  return `Usage: cradl ${name} ${usage}`
}

export function commandHelp(name: string, command: Command): string {
  const options = table([...command.options, ['-h, --help', 'Show this help']])
  return `${usageOf(name, command)}\n\n${command.summary}.\n\n${options}`
}

export function generalHelp(): string {
  const commands = table([...COMMANDS].map(([name, { usage, summary }]) => [`${name} ${usage}`, summary]))
  const footer = 'Every command takes --help. The exit code is 0 on success, 1 for bad content and 2 for bad usage.'
  return `Usage: cradl COMMAND [ARGUMENTS]\n       cradl --version\n\n${commands}\n\n${footer}`
}

function table(rows: readonly (readonly [string, string])[]): string {
  const width = Math.max(...rows.map(([left]) => left.length))
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n')
}
