import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { onTestFinished, vi } from 'vitest'
import { diskSource } from '../../src/adapters/node/disk.js'
import { createEditor } from '../../src/adapters/node/edit/server.js'
import { validateOnDisk } from '../../src/adapters/node/validate.js'
import { folderWith, serve } from '../content/support.js'
import { memoryStorage } from './machine.js'

export const INTRO = 'landfall-intro.json'

/** The editor's own state and commands, with no page, over a real server on a copy of the starter pack. */
export async function openEditor(files = {}) {
  const folder = folderWith({})
  cpSync('src/apps/cli/starter', folder, { recursive: true })
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), typeof content === 'string' ? content : JSON.stringify(content, null, 2))
  }
  const url = await serve(createEditor(join(folder, 'content.json'), folder))
  vi.resetModules()
  vi.stubGlobal('localStorage', memoryStorage())
  vi.stubGlobal('HTMLElement', class {})
  vi.stubGlobal('document', { activeElement: null, querySelector: () => null })
  onTestFinished(() => vi.unstubAllGlobals())
  const modules = await Promise.all([
    import('../../src/apps/editor/state/pack.js'),
    import('../../src/apps/editor/state/view.js'),
    import('../../src/apps/editor/state/editing.js'),
    import('../../src/apps/editor/state/catalog.js'),
    import('../../src/apps/editor/state/notices.js'),
    import('../../src/apps/editor/state/languages.js'),
    import('../../src/apps/editor/stage/posed.js'),
    import('../../src/apps/editor/ui/ask.js'),
    import('../../src/apps/editor/commands/add.js'),
    import('../../src/apps/editor/commands/create.js'),
    import('../../src/apps/editor/commands/entries.js'),
    import('../../src/apps/editor/commands/files.js'),
    import('../../src/apps/editor/commands/import.js'),
    import('../../src/apps/editor/commands/keys.js'),
    import('../../src/apps/editor/commands/record.js'),
    import('../../src/apps/editor/commands/save.js'),
    import('../../src/apps/editor/commands/selection.js'),
    import('../../src/apps/editor/commands/use-view.js'),
    import('../../src/apps/editor/dialogue/lines.js'),
    import('../../src/apps/editor/dialogue/exchange.js'),
  ])
  await modules[0].openPack(url)
  const editor = Object.assign({}, ...modules)
  await editor.openAllFiles()
  editor.followSelectionThroughOutsideChanges()

  /** Runs a command, and answers its dialog with these by label, and else as it stands. */
  async function answering(answers, command) {
    const stop = editor.asked.subscribe((open) => {
      const { questions, answer } = open ?? {}
      if (!questions) return
      editor.asked.value = null
      const given = questions.map(({ label, value, choices }) => answers[label] ?? value ?? choices?.[0] ?? 'x')
      answer(questions.some(({ check }, index) => check?.(given[index])) ? undefined : given)
    })
    try {
      await command()
    } finally {
      stop()
    }
  }
  return {
    ...editor,
    folder,
    answering,
    onDisk: (path) => readFileSync(join(folder, path), 'utf8'),
    textOf: (path) => editor.documentAt(path).text.value,
    dataOf: (path = INTRO) => JSON.parse(JSON.stringify(editor.documentAt(path).data.value)),
    add(what, time, answers = {}) {
      editor.seek(time)
      return answering(answers, () => editor.ADDITIONS[what].add(editor.keyTime()))
    },
    /** Saves, and gives what `cradl validate` finds. */
    async savedFaults() {
      await editor.save()
      return validateOnDisk(['content.json'], diskSource(folder)).faults
    },
  }
}
