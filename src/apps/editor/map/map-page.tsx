import type { JSX } from 'preact'
import { fileName } from '../sequence/file-names.js'
import { storyRoots } from '../state/catalog.js'
import { remembered } from '../state/remembered.js'
import { storyEntry } from '../state/view.js'
import { Entry, Section } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'
import { Findings } from './findings.js'
import { kindOf } from './marks.js'
import { choose, chosen, drawing, marks, verdict } from './state.js'
import { StoryMap } from './story-map.js'
import { nameOfKnot } from './wording.js'

const wantedStory = remembered<string | null>('mapStory', null)

function Knots(): JSX.Element {
  return (
    <Section title="Knots">
      {drawing.value?.knots.map(({ name, spots: [head] }) => {
        const [outer, stitch] = name.split('.')
        const mark = marks.value.knots.get(name)
        const kind = kindOf(mark)
        return (
          <Entry
            key={name}
            class={[stitch && 'stitch', kind === 'warning' && 'doubtful'].filter(Boolean).join(' ')}
            tip={name}
            chosen={chosen.value?.startsWith(`${name}#`) ?? false}
            onClick={() => choose(head.id)}
          >
            <span>{stitch ?? nameOfKnot(outer)}</span>
            {kind === 'unreached' ? <b class="missed">{mark?.missed}</b> : kind && <Icon name="warning" />}
          </Entry>
        )
      })}
    </Section>
  )
}

/** One story's map, between the list of its knots and all that the check found in the pack. */
export function MapPage(): JSX.Element {
  const stories = storyRoots()
  const story =
    [wantedStory.value, storyEntry.value?.story].find((path) => stories.includes(path ?? '')) ?? stories.at(0)
  if (!story) {
    return (
      <main class="page map alone">
        <p class="empty">This pack has no .ink story to map.</p>
      </main>
    )
  }
  const isUnplayed = verdict.value && drawing.value?.cards.length && marks.value.knots.size === 0
  return (
    <main class="page map">
      <nav class="sidebar" aria-label="Stories and knots">
        <Section title="Stories">
          {stories.map((path) => (
            <Entry key={path} tip={path} chosen={path === story} onClick={() => (wantedStory.value = path)}>
              <span>
                {fileName(path)}
                {path === story && isUnplayed ? <small>No scene played it</small> : null}
              </span>
            </Entry>
          ))}
        </Section>
        <Knots />
      </nav>
      <StoryMap story={story} />
      <Findings />
    </main>
  )
}
