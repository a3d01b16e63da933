import { Shelved, Unread } from '../../components/bookmark.js'
import type { Feature } from '../core.js'
import { reset, restore } from './restore.js'
import { save } from './save.js'

/** Every component that says it is `saved`, as JSON data and back. */
export const saving: Feature = {
  name: 'saving',
  components: [Unread, Shelved],
  actions: { restore, reset },
  install: (core) => ({ save: () => save(core) }),
}
