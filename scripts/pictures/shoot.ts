import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { serveProject } from '../../test/browser/editor/dev-server.ts'
import { test as base } from '../../test/browser/editor/fixtures.ts'

export const shoot = (page, name) => page.screenshot({ path: `docs/images/${name}.png`, animations: 'disabled' })

export const test = base.extend({
  viewport: { width: 1280, height: 720 },
  /** Opens a copy of an example, with some of its files changed, and gives its pack's folder. */
  example: async ({ page }, use) => {
    let project: Awaited<ReturnType<typeof serveProject>> | undefined
    await use(async (name, pack, changes = {}) => {
      project = await serveProject(pack, (root) => {
        for (const part of ['index.html', 'src', 'public'])
          cpSync(join('examples', name, part), join(root, part), { recursive: true })
        for (const [file, change] of Object.entries(changes))
          writeFileSync(join(root, file), change(readFileSync(join(root, file), 'utf8')))
      })
      await page.goto(project.url)
      return project.pack
    })
    await page.close()
    await project?.close()
  },
})
