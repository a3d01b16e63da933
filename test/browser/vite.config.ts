import { defineConfig, mergeConfig } from 'vite'
import game from '../../vite.config.ts'

// A page must never reload under a test, so nothing is watched and every dependency is bundled up front.
export default defineConfig((env) =>
  mergeConfig(game(env), {
    cacheDir: `node_modules/.vite-test-${process.env.CRADL_TEST_PORT ?? 'default'}`,
    server: { hmr: false, watch: null },
    optimizeDeps: { entries: ['index.html', 'test/browser/**/*.html'] },
  }),
)
