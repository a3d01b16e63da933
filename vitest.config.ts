import { availableParallelism } from 'node:os'
import { defineConfig } from 'vitest/config'
import { sourceAliases } from './source-aliases.ts'

export default defineConfig({
  resolve: { alias: sourceAliases },
  test: {
    projects: [
      { extends: true, test: { name: 'all', include: ['test/**/*.test.ts'] } },
      {
        extends: true,
        resolve: { alias: [{ find: /^three(?=$|\/)/, replacement: 'three-160' }] },
        test: { name: 'oldest three.js', include: ['test/engines/three*.test.ts'] },
      },
    ],
    testTimeout: 60_000,
    // The runtime keeps no state in its modules, so files can share a worker and import the source once.
    isolate: false,
    // More workers would each pay for that import again.
    maxWorkers: Math.min(4, availableParallelism()),
  },
})
