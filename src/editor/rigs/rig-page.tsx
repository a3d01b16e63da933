import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { resolvePath } from '../../assets/paths.js'
import { PLAYER_PROXY } from '../../sequence/names.js'
import { mediaUrl } from '../stage/media-url.js'
import { packEntries } from '../state/pack.js'
import { clipsOf } from '../state/rigs.js'
import { type Choice, loadout, pilot } from '../state/view.js'
import { Button, Section, Toggle } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { useSize } from '../ui/size.js'
import { Trouble } from '../viewport/trouble.js'
import { conditions, portraitReady, RigStage, stageSize } from './rig-stage.js'

const skill = signal('mining')
const amounts = { xp: signal(25), level: signal(2), damage: signal(20) }

function Cards({
  title,
  section,
  choice,
}: {
  title: string
  section: 'loadouts' | 'pilots'
  choice: Choice
}): JSX.Element {
  return (
    <Section title={title}>
      {[...packEntries(section), { id: null, name: 'None', data: { icon: undefined } }].map(
        ({ id, name, data: { icon } }) => (
          <button
            key={id}
            type="button"
            class="entry card"
            aria-pressed={choice.id.value === id}
            onClick={() => choice.choose(id)}
          >
            {typeof icon === 'string' ? <img src={mediaUrl(resolvePath('', icon))} alt="" /> : <i />}
            <span>{name}</span>
          </button>
        ),
      )}
    </Section>
  )
}

function Amount({
  label,
  of,
  fire,
}: {
  label: string
  of: keyof typeof amounts
  fire(amount: number): void
}): JSX.Element {
  const amount = amounts[of]
  return (
    <div class="reaction">
      <Button icon="play" worded label={label} disabled={!portraitReady.value} onClick={() => fire(amount.value)} />
      <Field
        label={of === 'level' ? 'Level' : 'Amount'}
        type="number"
        value={amount.value}
        onChange={(value) => (amount.value = Math.max(0, Number(value)))}
      />
    </div>
  )
}

/** A pilot in a cockpit, and a button for everything that can happen to them. */
export function RigPage(): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  const stage = useRef<RigStage | null>(null)
  const clips = clipsOf(PLAYER_PROXY)
  useSize(element, stageSize)
  useLayoutEffect(() => {
    stage.current = new RigStage(element.current as HTMLElement)
    return () => stage.current?.dispose()
  }, [])
  return (
    <main class="page rigs">
      <nav class="sidebar" aria-label="Cast">
        <Cards title="Pilots" section="pilots" choice={pilot} />
        <Cards title="Ships" section="loadouts" choice={loadout} />
      </nav>
      <div class="well">
        <div class="picture" ref={element} />
        <Trouble />
      </div>
      <aside class="details" aria-label="Reactions">
        <Section title="Events" icon="cues">
          <div class="reaction">
            <Button
              icon="play"
              worded
              label="Entrance"
              disabled={!portraitReady.value}
              onClick={() => stage.current?.restart()}
            />
          </div>
          <Amount label="Gain xp" of="xp" fire={(amount) => stage.current?.cradl?.reportXp(skill.value, amount)} />
          <Amount
            label="Level up"
            of="level"
            fire={(level) => stage.current?.cradl?.reportLevelUp(skill.value, level)}
          />
          <Amount label="Take damage" of="damage" fire={(amount) => stage.current?.cradl?.reportDamage(amount)} />
          <Field
            label="Skill"
            type="string"
            value={skill.value}
            onChange={(value) => (skill.value = String(value).trim() || skill.value)}
          />
        </Section>
        <Section title="Conditions" icon="loop">
          <div class="chips">
            <Toggle label="In combat" state={conditions.combat} />
            <Toggle label="Dead" tip="Blocks the feed with the death reason" state={conditions.dead} />
            <Toggle label="Feed jammed" tip="Blocks the feed with another reason" state={conditions.jammed} />
            <Toggle label="Weaving" tip="Flies the ship about, which sways the cockpit" state={conditions.weaving} />
          </div>
          <Field
            label="Offline cover"
            type="boolean"
            tip="Turn it off to watch the pilot while the feed is blocked"
            value={conditions.covered.value}
            onChange={(value) => (conditions.covered.value = value === true)}
          />
        </Section>
        {clips.length > 0 && (
          <Section title="Ship’s clips" icon="clips">
            <div class="chips">
              {clips.map((clip) => (
                <Button key={clip} label={clip} onClick={() => stage.current?.playClip(clip)} />
              ))}
            </div>
          </Section>
        )}
        <p class="hint">Change a rig’s file or its picture, here under Text or in any other program, and it reloads.</p>
      </aside>
    </main>
  )
}
