import type { JSX } from 'preact'
import { packEntries } from '../state/pack.js'
import type { Choice } from '../state/view.js'
import { Select } from '../ui/controls.js'

interface ChooserProps {
  readonly label: string
  readonly section: Parameters<typeof packEntries>[0]
  readonly choice: Choice
  /** The name of choosing nothing, if that is allowed. */
  readonly none?: string
}

export function Chooser({ label, section, choice, none }: ChooserProps): JSX.Element {
  const options = packEntries(section).map(({ id, name }): [string | null, string] => [id, name])
  return (
    <div class="chooser">
      <span>{label}</span>
      <Select
        label={label}
        value={choice.id.value}
        options={none ? [...options, [null, none]] : options}
        onChange={choice.choose}
      />
    </div>
  )
}
