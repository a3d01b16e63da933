import { conversations, createCradl } from 'cradl'
import { loadPack } from 'cradl/content'
import { inkSource } from 'cradl/ink/source'

// Vite 6's default target has no top-level await.
loadPack('pack/content.json').then((pack) => createCradl(pack).use(conversations(inkSource)).play('hail'))
