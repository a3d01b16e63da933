import cradl from 'cradl/vite'

export default { plugins: [cradl({ pack: 'pack' })], build: { outDir: 'site', rollupOptions: { input: 'game.js' } } }
