import { CONVERSATION_INPUT, Tags } from 'cradl'
import { findConflicts } from 'cradl/dom'
import { expect, it } from 'vitest'
import { INPUT_MAP } from '../../src/apps/player/controls.js'

it("gives none of a conversation's controls a second meaning in the player", () => {
  expect(findConflicts({ ...INPUT_MAP, [Tags.Conversation]: CONVERSATION_INPUT })).toEqual([])
})
