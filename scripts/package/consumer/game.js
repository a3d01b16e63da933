import { conversations, createCradl } from 'cradl'
import { loadPack } from 'cradl/content'
import { inkSource } from 'cradl/ink/source'

createCradl(await loadPack('pack/content.json'))
  .use(conversations(inkSource))
  .play('hail')
