import type { JSX } from 'preact'
import type { StoryLine } from '../../../assets/story/port.js'
import { parseMarkup } from '../../../common/markup.js'
import { isLocked } from '../../../systems/dialogue/choices.js'
import { enterKnot } from '../commands/create.js'
import { playablePack } from '../stage/content.js'
import { answers } from '../stage/prompt.js'
import { attempt } from '../state/notices.js'
import { Button, Section, Select } from '../ui/controls.js'
import type { Arrival } from './find-way.js'
import { reroutes, wantedWay } from './place.js'
import type { Staged } from './staged.js'
import { reroute, rolling, staged } from './staging.js'
import { stepOn } from './stepping.js'

const plain = ({ text, printed }: StoryLine): string =>
  parseMarkup(text, { styles: playablePack.value.content.styles, printed }).text

function Origin({ request, scenes, way }: Staged): JSX.Element {
  const { cutscene, knot } = scenes[scenes.length - 1].entry
  const distances = request.script.distancesTo(request.target.knot)
  const others = request.entries.filter((entry) => entry.cutscene === cutscene || distances.has(entry.knot ?? ''))
  const earlier = scenes.slice(0, -1).map(({ entry, forks }) => {
    const taken = forks.map(({ choices, taken }) => `“${plain(choices[taken])}”`)
    return taken.length > 0 ? `${entry.cutscene} (${taken.join(', ')})` : entry.cutscene
  })
  const startAt = (id: string | undefined): void => {
    wantedWay.value = { ...wantedWay.value, cutscene: id }
    reroutes.value++
  }
  return (
    <li>
      {cutscene === undefined ? (
        <b>{knot ?? 'The top'}</b>
      ) : others.length > 1 ? (
        <Select
          label="Cutscene"
          value={cutscene}
          options={others.map((one) => [one.cutscene, `${one.cutscene}`])}
          onChange={startAt}
        />
      ) : (
        <b>{cutscene}</b>
      )}
      <span class="hint">
        {cutscene === undefined ? 'from its top, since no cutscene was found to lead here' : 'begins'}
        {way.anew && ', in a new game'}
        {earlier.length > 0 && `, after ${earlier.join(' and ')}`}
      </span>
      {!request.entries.some((entry) => entry.knot === knot) && !request.target.title?.isFunction && (
        <Button label="Make it a cutscene" onClick={() => attempt(enterKnot(request.script.path, knot))} />
      )}
    </li>
  )
}

function Fork({ choices, taken, index }: Arrival['scenes'][number]['forks'][number] & { index: number }): JSX.Element {
  return (
    <li>
      {choices.map((choice, own) => (
        <Button
          key={own}
          label={plain(choice)}
          pressed={own === taken}
          disabled={isLocked(choice)}
          onClick={() => reroute(index, choice.text)}
        />
      ))}
    </li>
  )
}

function Here({ request, choices }: Staged): JSX.Element {
  const onward = rolling.value
    ? answers.value.map(({ label, give }, index) => <Button key={index} label={label} onClick={give} />)
    : choices.length > 0
      ? choices.map((choice, index) => (
          <Button key={index} label={plain(choice)} disabled={isLocked(choice)} onClick={() => stepOn(index)} />
        ))
      : request.target.written && <Button label="Next line" onClick={() => stepOn()} />
  return (
    <li class="here">
      <b>{rolling.value ? 'Playing' : `Line ${request.target.line}`}</b>
      {onward}
    </li>
  )
}

/** The choices that lead to the caret, and those that lead on. */
export function WayPanel(): JSX.Element {
  const here = staged.value
  return (
    <Section title="The way here" icon="paths">
      {here && (
        <ol class="way">
          <Origin {...here} />
          {here.scenes[here.scenes.length - 1].forks.map((fork, index) => (
            <Fork key={index} {...fork} index={index} />
          ))}
          <Here {...here} />
        </ol>
      )}
    </Section>
  )
}
