import { cradl } from 'cradl/vite'
import { defineConfig } from 'vite'

export default defineConfig({ plugins: [cradl({ pack: 'public/scenes/content.json' })] })
