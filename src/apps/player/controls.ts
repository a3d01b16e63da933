import { DEFAULT_INPUT_MAP, type InputMap } from 'cradl'

const { fire: _, ...flight } = DEFAULT_INPUT_MAP.gameplay

/** The system's controls are live in a conversation too, so they keep clear of its own. */
export const INPUT_MAP: InputMap = {
  ...DEFAULT_INPUT_MAP,
  gameplay: flight,
  system: {
    ...DEFAULT_INPUT_MAP.system,
    replay: { controls: ['key:KeyR', 'pad:8'] },
    mute: { controls: ['key:KeyM'] },
  },
}
