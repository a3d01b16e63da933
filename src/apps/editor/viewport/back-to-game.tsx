import type { JSX } from 'preact'
import { game } from '../stage/game.js'
import { Button } from '../ui/controls.js'

export function BackToGame(): JSX.Element | undefined {
  return (
    game && (
      <Button icon="pad" worded label="Back to the game" tip={game.key ?? undefined} onClick={() => game?.close()} />
    )
  )
}
