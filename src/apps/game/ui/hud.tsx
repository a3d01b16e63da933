import { promptFor } from 'cradl/dom'
import type { VNode } from 'preact'
import { openMenu } from '../flow/game.js'
import { JAMMED } from '../flow/holds.js'
import { OBJECTIVES } from '../flow/objectives.js'
import { stageOf } from '../flow/stage.js'
import { visitNearby } from '../flow/story.js'
import { LUMEN_GOAL, MAX_RANK, rankOf, xpForRank } from '../sim/progress.js'
import type { Sim } from '../sim/sim.js'
import { LOW_HULL } from '../sounds.js'
import { Button } from './menu.js'
import { Meter } from './meter.js'
import { Portrait } from './portrait.js'
import { useServices } from './services.js'

const VISITS = { keeper: 'Talk to the Keeper', hangar: 'Enter the hangar', wreck: 'Play the recorder', portal: '' }

/** The Warden's health as a percentage, in halves, while he is awake. */
export function bossHealthOf({ warden, Health }: Sim): number | null {
  return warden?.awake ? Math.ceil((200 * Health.now[warden.entity]) / Health.max[warden.entity]) / 2 : null
}

function Key({ action }: { readonly action: string }): VNode | null {
  const { game, layout } = useServices()
  const label = promptFor(game.cradl, 'gameplay', action, layout)
  return label ? <kbd>{label}</kbd> : null
}

function Status(): VNode {
  const { game, saves } = useServices()
  const { progress, sim, cradl } = game
  const hull = Math.ceil(sim.ship.hull)
  const max = sim.ship.stats.hull
  const rank = rankOf(progress.xp)
  const floor = xpForRank(Math.min(rank, MAX_RANK - 1))
  const name = (progress.pilot && cradl.content.pilots?.[progress.pilot]?.name) ?? 'Remote'
  return (
    <section class="status" aria-label="Ship">
      {saves.options.portrait && <Portrait onPoke={() => cradl.react('poke')} />}
      <div class="gauges">
        <p class="name">
          {name}
          {cradl.preview.blocked.includes(JAMMED) && <em>Jammed</em>}
        </p>
        <p>
          Hull <b>{hull}</b>
        </p>
        <Meter name="Hull" value={hull} max={max} tone={hull < max * LOW_HULL ? 'coral' : 'teal'} />
        <p>
          Rank <b>{rank}</b>
        </p>
        <Meter
          name="Experience"
          value={progress.xp - floor}
          max={xpForRank(Math.min(rank + 1, MAX_RANK)) - floor}
          tone="amber"
        />
      </div>
    </section>
  )
}

function Objective(): VNode {
  const { game } = useServices()
  const { progress, cradl, sim } = game
  const stage = stageOf(game)
  const boss = bossHealthOf(sim)
  return (
    <section class="objective" aria-label="Objective">
      <p class="eyebrow">{cradl.content.levels[sim.level.id].name}</p>
      <p class="goal">
        {OBJECTIVES[stage]}
        {stage === 'mine' && <b>{` ${progress.lumen} / ${LUMEN_GOAL}`}</b>}
      </p>
      {stage === 'mine' && <Meter name="Lumen" value={progress.lumen} max={LUMEN_GOAL} />}
      {boss !== null && <Meter name="The Warden" value={boss} max={100} tone="coral" />}
    </section>
  )
}

function Hints(): VNode {
  const { cradl, sim } = useServices().game
  return (
    <ul class="hints" aria-label="Controls">
      <li>
        {cradl.input.device === 'pad' && <kbd>Stick</kbd>}
        {cradl.input.device === 'pointer' && <Key action="moveTo" />}
        {(cradl.input.device ?? 'key') === 'key' &&
          ['moveUp', 'moveLeft', 'moveDown', 'moveRight'].map((action) => <Key key={action} action={action} />)}
        Fly
      </li>
      <li>
        <Key action="fire" /> Fire
      </li>
      <li class={sim.ship.dashCharging ? 'spent' : undefined}>
        <Key action="dash" /> Dash
      </li>
    </ul>
  )
}

export function Hud(): VNode {
  const { game } = useServices()
  const { toast, nearby, menus, cradl } = game
  const touch = cradl.input.device ? cradl.input.device === 'touch' : matchMedia('(pointer: coarse)').matches
  return (
    <div class={touch ? 'hud touch' : 'hud'}>
      <Objective />
      <Status />
      {!touch && !menus.length && <Hints />}
      {!touch && !menus.length && (
        <button type="button" class="pause" aria-label="Pause" onClick={() => openMenu(game, 'pause')} />
      )}
      <div class="toast" role="status">
        {toast && (
          <p key={toast.until}>
            <span class="eyebrow">{toast.title}</span>
            {toast.detail}
          </p>
        )}
      </div>
      {nearby && !menus.length && (
        <div class="prompt">
          <Button onClick={() => visitNearby(game)}>
            {!touch && <Key action="use" />} {VISITS[nearby.kind]}
          </Button>
        </div>
      )}
    </div>
  )
}
