import type { VNode } from 'preact'
import type { Line } from '../flow/script.js'
import { advanceDialogue } from '../flow/story.js'
import { Button, Menu } from './menu.js'
import { type Services, useServices } from './services.js'

function speakerOf({ game, media }: Services, { speaker }: Line): { name: string; icon?: string } {
  if (speaker === 'keeper') return { name: 'Keeper Odile', icon: 'art/keeper-icon.svg' }
  if (speaker === 'log') return { name: 'Flight recorder', icon: 'art/log-icon.svg' }
  const pilot = game.cradl.content.pilots?.[speaker]
  return { name: pilot?.name ?? speaker, icon: pilot && media.url(pilot.icon) }
}

export function Dialogue(): VNode {
  const services = useServices()
  const { game } = services
  const [line] = game.lines
  const { name, icon } = speakerOf(services, line)
  return (
    <Menu name="Dialogue" class="dialogue" onBack={() => advanceDialogue(game)}>
      <div class="panel">
        <img src={icon} alt="" />
        <div aria-live="polite">
          <p class="eyebrow">{name}</p>
          <p class="line">{line.text}</p>
        </div>
        <Button primary onClick={() => advanceDialogue(game)}>
          {game.lines.length > 1 ? 'Next' : 'Done'}
        </Button>
      </div>
    </Menu>
  )
}
