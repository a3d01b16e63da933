import { Tags } from '../../common/tags.js'
import type { ActionState, InputMap } from '../../components/input.js'
import { asName, checkText, refuse } from '../checks.js'
import { SKIP } from './context.js'

/** Checks a map and lists its actions, all at rest. */
export function actionsOf(map: InputMap, builtIn: InputMap = {}): ActionState[] {
  const contexts = [...Object.entries(map), ...Object.entries(builtIn).filter(([name]) => !Object.hasOwn(map, name))]
  return contexts.flatMap(([context, actions]) =>
    Object.entries(actions).map(([name, binding]) => {
      if ((name === SKIP) !== (context === Tags.LevelIntro)) {
        refuse(
          'action',
          name,
          `cannot be in "${context}": "${Tags.LevelIntro}" maps skip alone, and no other context does`,
        )
      }
      if (!Array.isArray(binding?.controls)) refuse('action', name, 'needs a list of controls')
      for (const control of binding.controls) checkText('control', control)
      return { name, context: asName('context', context), binding, value: 0, pressed: false }
    }),
  )
}
