import { signal } from '@preact/signals'
import { Tags } from 'cradl'
import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { resolvePath } from '../../../assets/paths.js'
import { PLAYER_PROXY } from '../../../sequence/names.js'
import { addWearer } from '../commands/create.js'
import { nounOf } from '../commands/entries.js'
import { EntryTools } from '../details/pack-field.js'
import { attempt } from '../state/notices.js'
import { documentAt, mediaUrl, packEntries } from '../state/pack.js'
import { clipsOf, packPath } from '../state/rigs.js'
import { type Choice, loadout, pilot } from '../state/view.js'
import { Button, Entry, Section, Toggle } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { Icon } from '../ui/icon.js'
import { useSize } from '../ui/size.js'
import { Trouble } from '../viewport/trouble.js'
import { conditions, portraitReady, RigStage, stageSize, states } from './rig-stage.js'
import { JAMMED, rulesOf, type Staging } from './rules.js'

const skill = signal('mining')
const amount = signal(20)

function Cards({
  title,
  section,
  choice,
}: {
  title: string
  section: 'loadouts' | 'pilots'
  choice: Choice
}): JSX.Element {
  const tools = (
    <>
      {choice.id.value !== null && <EntryTools section={section} id={choice.id.value} />}
      <Button icon="plus" label={`Add a ${nounOf(section)}`} onClick={() => attempt(addWearer(section))} />
    </>
  )
  return (
    <Section title={title} tools={tools}>
      {[...packEntries(section), { id: null, name: 'None', data: { icon: undefined } }].map(
        ({ id, name, data: { icon } }) => (
          <Entry key={id} class="card" chosen={choice.id.value === id} onClick={() => choice.choose(id)}>
            {typeof icon === 'string' ? (
              <img src={mediaUrl(resolvePath('', icon))} alt="" />
            ) : (
              <i>
                <Icon name={id === null ? 'minus' : 'ship'} />
              </i>
            )}
            <span>{name}</span>
          </Entry>
        ),
      )}
    </Section>
  )
}

type Fire = (event: Staging['event']) => void

/** A button for each of a rig's own rules, which brings about whatever the rule needs. */
function Rules({ title, path, fire }: { title: string; path: string | undefined; fire: Fire }): JSX.Element | null {
  const rules = rulesOf(path ? documentAt(path)?.data.value : undefined)
  if (rules.length === 0) return null
  const stage = ({ combat, block, event }: Staging): void => {
    conditions.combat.value = combat
    conditions.block.value = block
    fire(event)
  }
  return (
    <Section title={title} icon="clips">
      {rules.map(({ when, answer, staging }, index) => (
        <button
          key={index}
          type="button"
          class="rule"
          title={`${when}: ${answer}`}
          disabled={!portraitReady.value}
          onClick={() => stage(staging)}
        >
          <Icon name="play" />
          <span>{when}</span>
          <small>{answer}</small>
        </button>
      ))}
    </Section>
  )
}

/** Events of any size and skill, under the conditions as they stand. */
function Events({ fire }: { fire: Fire }): JSX.Element {
  const events = { Xp: 'xpGained', 'Level up': 'levelUp', Damage: 'damaged' }
  return (
    <Section title="Any event" icon="cues">
      <Field
        label="Amount"
        type="number"
        tip="For a level up, the level"
        value={amount.value}
        onChange={(value) => (amount.value = Math.max(0, Number(value)))}
      />
      <Field
        label="Skill"
        type="string"
        value={skill.value}
        onChange={(value) => (skill.value = String(value).trim() || skill.value)}
      />
      <div class="chips">
        {Object.entries(events).map(([label, on]) => (
          <Button
            key={on}
            label={label}
            disabled={!portraitReady.value}
            onClick={() => fire({ on, skill: skill.value, amount: amount.value })}
          />
        ))}
      </div>
    </Section>
  )
}

function Block({ label, reason }: { label: string; reason: string }): JSX.Element {
  const { block } = conditions
  const on = block.value !== null && (block.value === Tags.DeathBlock) === (reason === Tags.DeathBlock)
  return (
    <Button
      label={label}
      tip={`Blocks the feed with ${reason}`}
      pressed={on}
      onClick={() => (block.value = on ? null : reason)}
    />
  )
}

/** A pilot in a cockpit, and a button for everything that can happen to them. */
export function RigPage(): JSX.Element {
  const element = useRef<HTMLDivElement>(null)
  const stage = useRef<RigStage | null>(null)
  const clips = clipsOf(PLAYER_PROXY)
  const fire: Fire = (event) => stage.current?.fire(event)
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
      <section class="viewport" aria-label="Preview">
        <div class="toolbar">
          <div class="cluster">
            <Toggle label="In combat" state={conditions.combat} />
            <Block label="Dead" reason={Tags.DeathBlock} />
            <Block label="Feed jammed" reason={JAMMED} />
            <Toggle label="Weaving" tip="Flies the ship about, which sways the cockpit" state={conditions.weaving} />
          </div>
          <Toggle label="Offline cover" tip="Covers a blocked feed, as the HUD does" state={conditions.covered} />
        </div>
        <div class="well">
          <div class="picture" ref={element} />
          <Trouble />
        </div>
        <div class="toolbar">
          <p class="hint">A rig reloads when its file or its picture changes.</p>
          <p class="cluster states">
            Pilot <b data-testid="pilot-state">{states.pilot}</b> Cockpit <b>{states.cockpit}</b>
          </p>
        </div>
      </section>
      <aside class="details" aria-label="Reactions">
        <Rules title="Pilot’s reactions" path={packPath('pilots', pilot.id.value, 'visuals')} fire={fire} />
        <Rules title="Cockpit’s reactions" path={packPath('loadouts', loadout.id.value, 'cockpit')} fire={fire} />
        <Events fire={fire} />
        {clips.length > 0 && (
          <Section title="Ship’s clips" icon="ship">
            <div class="chips">
              {clips.map((clip) => (
                <Button key={clip} label={clip} onClick={() => stage.current?.playClip(clip)} />
              ))}
            </div>
          </Section>
        )}
      </aside>
    </main>
  )
}
