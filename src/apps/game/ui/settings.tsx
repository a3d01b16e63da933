import type { VNode } from 'preact'
import { closeMenu } from '../flow/game.js'
import { CHANNELS, type Options } from '../save/options.js'
import { Bindings } from './bindings.js'
import { Button, Menu } from './menu.js'
import { useServices } from './services.js'

const CHANNEL_NAMES = { main: 'Main', music: 'Music', sfx: 'Effects' }

function Volume({ channel }: { readonly channel: (typeof CHANNELS)[number] }): VNode {
  const { saves, audio } = useServices()
  const { volume, muted } = saves.options[channel]
  const name = CHANNEL_NAMES[channel]
  function change(level: Partial<Options['main']>): void {
    saves.change({ [channel]: { ...saves.options[channel], ...level } })
    audio.playEffect('ui-move')
  }
  return (
    <>
      <label class="row">
        {name} volume
        <input
          type="range"
          step={5}
          value={volume * 100}
          onInput={(event) => change({ volume: event.currentTarget.valueAsNumber / 100 })}
        />
      </label>
      <label class="row minor">
        Mute {name.toLowerCase()}
        <input type="checkbox" checked={muted} onChange={(event) => change({ muted: event.currentTarget.checked })} />
      </label>
    </>
  )
}

function Toggle({
  name,
  option,
}: {
  readonly name: string
  readonly option: 'subtitles' | 'subtitleBacking' | 'portrait' | 'holdToSkip'
}): VNode {
  const { saves } = useServices()
  return (
    <label class="row">
      {name}
      <input
        type="checkbox"
        checked={saves.options[option]}
        onChange={(event) => saves.change({ [option]: event.currentTarget.checked })}
      />
    </label>
  )
}

interface PickProps<Option extends 'language' | 'motion' | 'subtitleSize'> {
  readonly name: string
  readonly option: Option
  readonly labels: Record<Options[Option], string>
}

function Pick<Option extends 'language' | 'motion' | 'subtitleSize'>({
  name,
  option,
  labels,
}: PickProps<Option>): VNode {
  const { saves } = useServices()
  return (
    <label class="row">
      {name}
      <select value={saves.options[option]} onChange={(event) => saves.change({ [option]: event.currentTarget.value })}>
        {Object.entries<string>(labels).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  )
}

export function Settings(): VNode {
  const { game } = useServices()
  return (
    <Menu name="Settings" class="veiled settings" onBack={() => closeMenu(game)}>
      <div class="panel">
        <header>
          <h2>Settings</h2>
          <Button primary onClick={() => closeMenu(game)}>
            Back
          </Button>
        </header>
        <div class="columns">
          <div>
            <fieldset>
              <legend class="eyebrow">Sound</legend>
              {CHANNELS.map((channel) => (
                <Volume key={channel} channel={channel} />
              ))}
            </fieldset>
            <fieldset>
              <legend class="eyebrow">Picture</legend>
              <Toggle name="Pilot portrait" option="portrait" />
              <Toggle name="Subtitles" option="subtitles" />
              <Pick
                name="Subtitle size"
                option="subtitleSize"
                labels={{ small: 'Small', medium: 'Medium', large: 'Large' }}
              />
              <Toggle name="Subtitle backing" option="subtitleBacking" />
              <Pick name="Subtitle language" option="language" labels={{ en: 'English', es: 'Español' }} />
              <Pick
                name="Motion"
                option="motion"
                labels={{ system: 'As the system', reduced: 'Reduced', full: 'Full' }}
              />
            </fieldset>
          </div>
          <fieldset>
            <legend class="eyebrow">Controls</legend>
            <Bindings />
            <Toggle name="Hold to skip" option="holdToSkip" />
          </fieldset>
        </div>
      </div>
    </Menu>
  )
}
