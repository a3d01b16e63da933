import type { VNode } from 'preact'
import { closeMenu } from '../flow/game.js'
import { equip } from '../flow/loadout.js'
import { statsOf } from '../sim/fleet.js'
import { PILOT_IDS, SHIP_IDS } from '../sim/roster.js'
import { Button, Menu } from './menu.js'
import { Meter } from './meter.js'
import { Portrait } from './portrait.js'
import { useServices } from './services.js'

const SHIP_NOTES = {
  wren: 'A light scout: the fastest hull, and the quickest to dash again.',
  ox: 'A heavy miner: slow and thick-skinned, and it eats rock.',
  sable: 'A thin-hulled fighter with the hardest guns in the hangar.',
  none: 'No ship at all. For the brave, or the very sorry.',
}
const PILOT_NOTES = {
  juno: 'Never doubts a shot. The guns reload sooner.',
  brom: 'Has seen worse. The hull takes a quarter more.',
  tik: 'Cannot keep still. A wider magnet and faster repairs.',
  none: 'An empty seat. You fly by remote, with no knack.',
}

interface ChoiceProps<Id> {
  readonly name: string
  readonly note: string
  readonly chosen: Id | null
  readonly choices: readonly { readonly id: Id | null; readonly name: string; readonly icon?: string }[]
  readonly onChoose: (id: Id | null) => void
}

function Choice<Id extends string>({ name, note, chosen, choices, onChoose }: ChoiceProps<Id>): VNode {
  const { audio } = useServices()
  function choose(id: Id | null): void {
    audio.playEffect('ui-select')
    onChoose(id)
  }
  return (
    <fieldset>
      <legend class="eyebrow">{name}</legend>
      <div class="choices">
        {choices.map((choice) => (
          <button key={choice.name} type="button" aria-pressed={choice.id === chosen} onClick={() => choose(choice.id)}>
            {choice.icon ? <img src={choice.icon} alt="" /> : <i class="vacant" />}
            {choice.name}
          </button>
        ))}
      </div>
      <p aria-live="polite">{note}</p>
    </fieldset>
  )
}

export function Hangar(): VNode {
  const { game, media } = useServices()
  const { ship, pilot } = game.progress
  const { loadouts = {}, pilots = {} } = game.cradl.content
  const offer = <Id extends string>(
    ids: readonly Id[],
    from: typeof loadouts | typeof pilots,
  ): ChoiceProps<Id>['choices'] =>
    ids
      .filter((id) => from[id])
      .map((id) => ({ id, name: from[id].name ?? id, icon: from[id].icon && media.url(from[id].icon) }))
  const stats = statsOf({ ship, pilot, xp: 0 })
  const ratings = { Hull: stats.hull / 215, Speed: stats.speed / 440, Guns: stats.damage / stats.reload / 100 }
  return (
    <Menu name="Hangar" class="hangar" onBack={() => closeMenu(game)}>
      <div class="bay">
        <Portrait />
        <div data-slot="subject" />
      </div>
      <div class="panel">
        <h2>Hangar</h2>
        <Choice
          name="Ship"
          note={SHIP_NOTES[ship ?? 'none']}
          chosen={ship}
          choices={[...offer(SHIP_IDS, loadouts), { id: null, name: 'Lifepod', icon: 'art/pod-icon.svg' }]}
          onChoose={(id) => equip(game, id, game.progress.pilot)}
        />
        <Choice
          name="Pilot"
          note={PILOT_NOTES[pilot ?? 'none']}
          chosen={pilot}
          choices={[...offer(PILOT_IDS, pilots), { id: null, name: 'Nobody' }]}
          onChoose={(id) => equip(game, game.progress.ship, id)}
        />
        <div class="ratings">
          {Object.entries(ratings).map(([name, value]) => (
            <div key={name}>
              {name}
              <Meter name={name} value={value} max={1} />
            </div>
          ))}
        </div>
        <Button primary onClick={() => closeMenu(game)}>
          Launch
        </Button>
      </div>
    </Menu>
  )
}
