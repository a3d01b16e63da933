import type { JSX } from 'preact'
import {
  isObject,
  type Json,
  type JsonObject,
  objectAt,
  objectIn,
  type Path,
  textOr,
} from '../../../assets/json-edit/tree.js'
import { categoriesOf, isBackground } from '../../../assets/pack-checks.js'
import { resolvePath } from '../../../assets/paths.js'
import { filesOfKind, knotsOf } from '../state/catalog.js'
import { editPack } from '../state/editing.js'
import { pack } from '../state/pack.js'
import { Section } from '../ui/controls.js'
import { Field } from '../ui/field.js'
import { EntryTools, PackField } from './pack-field.js'
import { choice } from './specs.js'

const DEFAULT_HOLDS = ['input', 'hud', 'ambience']
const HOLD_LABELS: Readonly<Record<string, string>> = { input: 'Input', hud: 'HUD', ambience: 'Ambience' }
const EXITS = { fade: 'Through black', cut: 'With a cut', blend: 'Blend to the game' }
/** The first of each is the default, which the file leaves out. */
const CADENCES = {
  intro: { oncePerLaunch: 'Once per launch', everyEntry: 'On every entry', once: 'Once for each save' },
  cutscene: { always: 'Every time', once: 'Once for each save' },
}
const SKIPS: readonly (readonly [Json, string])[] = [
  [true, 'Always'],
  ['seen', 'Once seen'],
  [false, 'Never'],
]

interface SceneProps {
  readonly path: Path
  readonly scene: JsonObject
}

function editScene(label: string, path: Path, change: (scene: JsonObject) => void): void {
  editPack(label, (data) => change(objectAt(data, path) ?? {}))
}

function Holds({ path, scene }: SceneProps): JSX.Element {
  const held = Array.isArray(scene.holds) ? scene.holds.map(String) : DEFAULT_HOLDS
  const categories = held.includes('ambience') ? [] : categoriesOf(pack.value)
  // An intro always holds input.
  const offered = [...new Set([...DEFAULT_HOLDS, ...categories, ...held])].slice(path[0] === 'levels' ? 1 : 0)
  const set = (hold: string, on: boolean): void =>
    editScene('Set holds', path, (entry) => {
      const holds = on ? [...held, hold] : held.filter((other) => other !== hold)
      entry.holds =
        holds.length === DEFAULT_HOLDS.length && DEFAULT_HOLDS.every((other) => holds.includes(other))
          ? undefined
          : holds
      if (holds.includes('input')) entry.loop = undefined
    })
  return (
    <>
      <h3>Holds while it plays</h3>
      {offered.map((hold) => (
        <Field
          key={hold}
          label={HOLD_LABELS[hold] ?? hold.replace(/^Ambience\./, '· ')}
          type="boolean"
          tip={hold === 'input' ? 'Without it, the scene plays in the background, while the player plays' : hold}
          value={held.includes(hold)}
          onChange={(on) => set(hold, on === true)}
        />
      ))}
    </>
  )
}

function Exit({ path, scene }: SceneProps): JSX.Element {
  const usual = scene.story === undefined ? 'fade' : 'cut'
  const set = (style: Json | undefined): void =>
    editScene('Set exit', path, (entry) => {
      entry.exit = style === 'blend' ? { blend: 1 } : style === usual ? undefined : style
    })
  return (
    <>
      <Field
        label="Exit"
        type="choice"
        options={Object.entries(EXITS)}
        value={isObject(scene.exit) ? 'blend' : (scene.exit ?? usual)}
        onChange={set}
      />
      {isObject(scene.exit) && (
        <PackField path={[...path, 'exit', 'blend']} spec={{ label: 'Exit blend', type: 'number', unit: 's' }} />
      )}
    </>
  )
}

/** How the pack plays an intro or a cutscene. */
export function SceneSection({ path, scene }: SceneProps): JSX.Element {
  const isIntro = path[0] === 'levels'
  const field = (name: string, spec: Parameters<typeof PackField>[0]['spec']): JSX.Element => (
    <PackField path={[...path, name]} spec={spec} />
  )
  return (
    <Section
      title={isIntro ? 'Intro' : 'Cutscene'}
      icon="shots"
      tools={!isIntro && <EntryTools section="cutscenes" id={String(path[1])} />}
    >
      {scene.story === undefined ? (
        field('sequence', { label: 'File', type: 'string', suggestions: filesOfKind('sequence') })
      ) : (
        <>
          {field('story', { label: 'Story', type: 'string', suggestions: filesOfKind('story') })}
          {field('knot', {
            label: 'Knot',
            type: 'string',
            optional: true,
            suggestions: knotsOf(resolvePath('', textOr(scene.story))),
          })}
        </>
      )}
      {field('cadence', choice('Plays', isIntro ? CADENCES.intro : CADENCES.cutscene))}
      {!isBackground(scene) && (
        <>
          {field('skippable', { label: 'Skippable', type: 'choice', optional: true, fallback: true, options: SKIPS })}
          <Exit path={path} scene={scene} />
        </>
      )}
      {isBackground(scene) &&
        scene.story === undefined &&
        field('loop', { label: 'Loops', type: 'boolean', optional: true, fallback: false })}
      <Holds path={path} scene={scene} />
    </Section>
  )
}

export function LevelSection({ id }: { id: string }): JSX.Element {
  const path = ['levels', id]
  const backdrop = objectAt(pack.value, [...path, 'backdrop'])
  const setBackdrop = (image: Json | undefined): void =>
    editScene('Set backdrop', path, (level) => {
      if (typeof image !== 'string') level.backdrop = undefined
      else objectIn(level, 'backdrop').image = image
    })
  const pictures = filesOfKind('picture').map((file) => [file, file] as const)
  return (
    <Section title="Level" icon="level" tools={<EntryTools section="levels" id={id} />}>
      <PackField path={[...path, 'name']} spec={{ label: 'Name', type: 'string', optional: true, fallback: id }} />
      <Field
        label="Backdrop"
        type="choice"
        tip="A picture of the level, for the editor alone"
        options={[[null, 'None'], ...pictures]}
        value={backdrop?.image ?? null}
        onChange={setBackdrop}
      />
      {backdrop &&
        Object.entries({ x: 'Its left', y: 'Its top', scale: 'Its scale' }).map(([key, label]) => (
          <PackField key={key} path={[...path, 'backdrop', key]} spec={{ label, type: 'number', optional: true }} />
        ))}
    </Section>
  )
}
