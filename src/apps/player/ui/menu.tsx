import type { LevelDefinition } from 'cradl'
import type { Fault } from 'cradl/content'
import type { VNode } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { Session } from '../session.js'
import { type Choice, choice, choose, faults, menuOpen, warnings } from '../state.js'

interface Option {
  readonly id: string | null
  readonly name?: string
  readonly detail?: string
  readonly icon?: string
}

export function Menu({ session }: { readonly session: Session }): VNode {
  const { content, loader } = session.stage.cradl
  const root = useRef<HTMLElement>(null)
  useLayoutEffect(() => session.input.openMenu(root.current as HTMLElement, { onBack: closeMenu }), [session])

  const withIcons = (table: Readonly<Record<string, Omit<Option, 'id'>>> = {}): Option[] =>
    Object.entries(table).map(([id, { name, icon }]) => ({ id, name, icon: icon && loader.media?.url(icon) }))
  const levels = Object.entries(content.levels).map(([id, level]) => ({
    id,
    name: level.name,
    detail: describe(level),
  }))
  const languages = Object.keys(content.languages ?? {}).map((id) => ({ id }))
  const { level } = choice.value
  return (
    <main class="menu" ref={root}>
      <header>
        <p class="eyebrow">CRADL player</p>
        <h1>{session.screen.info.name}</h1>
      </header>
      <div class="choices">
        <Findings kind="fault" list={faults.value} />
        <Findings kind="warning" list={warnings.value} />
        <Picker title="Level" of="level" options={levels} />
        <Picker title="Ship" of="ship" options={withIcons(content.loadouts)} />
        <Picker title="Pilot" of="pilot" options={withIcons(content.pilots)} />
        {languages.length > 0 && (
          <Picker title="Language" of="language" options={[{ id: null, name: 'As written' }, ...languages]} />
        )}
      </div>
      <button type="button" class="primary" autofocus onClick={session.screen.launch}>
        {level !== null && content.levels[level].intro ? 'Play arrival' : 'Fly'}
      </button>
      <button type="button" class="close" onClick={closeMenu}>
        Close
      </button>
    </main>
  )
}

function closeMenu(): void {
  menuOpen.value = false
}

function describe({ intro, ambience = [], music }: LevelDefinition): string {
  const loops = ambience.length + (music ? 1 : 0)
  const arrival = intro ? (intro.skippable === false ? 'Unskippable intro' : 'Intro') : 'No intro'
  return `${arrival} · ${loops || 'no'} ${loops === 1 ? 'loop' : 'loops'}`
}

function Picker({
  title,
  of,
  options,
}: {
  readonly title: string
  readonly of: keyof Choice
  readonly options: readonly Option[]
}): VNode {
  return (
    <fieldset class={of}>
      <legend>{title}</legend>
      {options.length === 0 && <p class="detail">This pack has none.</p>}
      {options.map(({ id, name, detail, icon }) => (
        <button type="button" key={id} aria-pressed={choice.value[of] === id} onClick={() => choose({ [of]: id })}>
          {icon && <img src={icon} alt="" />}
          <span class="name">{name ?? id}</span>
          {detail && <span class="detail">{detail}</span>}
        </button>
      ))}
    </fieldset>
  )
}

function Findings({
  kind,
  list,
}: {
  readonly kind: 'fault' | 'warning'
  readonly list: readonly Fault[]
}): VNode | null {
  const { length } = list
  if (length === 0) return null
  return (
    <details class={`findings ${kind}`} open={kind === 'fault' && length <= 2}>
      <summary>{`${length} ${kind}${length === 1 ? '' : 's'} in this pack`}</summary>
      {list.map(({ file, line, place, cause }) => (
        <p key={`${file}${place}${cause}`}>
          <span class="detail">{[line ? `${file}:${line}` : file, place].filter(Boolean).join(' · ')}</span>
          {cause}
        </p>
      ))}
    </details>
  )
}
