import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import { game } from '../stage/game.js'
import { guides, muted, viewportSize } from '../stage/posed.js'
import { answers } from '../stage/prompt.js'
import { problems, trialLog } from '../stage/report.js'
import { packEntries } from '../state/pack.js'
import { language, level } from '../state/view.js'
import { Button, Toggle } from '../ui/controls.js'
import { Icon } from '../ui/icon.js'
import { useSize } from '../ui/size.js'
import { BackToGame } from '../viewport/back-to-game.js'
import { Chooser } from '../viewport/choices.js'
import { proposeCamera } from './directing.js'
import { lookingFrom } from './figures.js'
import { followStagedView, writeView, zoomView } from './gestures.js'
import { Handles } from './handles.js'
import { ScriptOnPack } from './on-pack.js'
import { ScriptOverGame } from './over-game.js'
import { INK_FILE, moveCaret, scriptFile } from './place.js'
import { playedTo } from './showing.js'
import { isBehindFade } from './staged.js'
import { type Obstacle, obstacle, restaging, rolling, staged } from './staging.js'
import { stepOn, toggleRolling } from './stepping.js'
import { spell } from './write-direction.js'

const ZOOM_STEP = 1.25

function Header(): JSX.Element {
  return (
    <div class="toolbar">
      <div class="cluster">
        <Button
          class="primary roll"
          icon={rolling.value ? 'stop' : 'play'}
          worded
          label={rolling.value ? 'Stop' : 'Play from here'}
          tip="Ctrl+Enter"
          disabled={!rolling.value && (!staged.value || obstacle.value !== null)}
          onClick={toggleRolling}
        />
        {game ? (
          <span class="caption live-game">Your game, live</span>
        ) : (
          <Chooser label="Level" section="levels" choice={level} />
        )}
        {packEntries('languages').length > 0 && (
          <Chooser label="Language" section="languages" choice={language} none="As written" />
        )}
      </div>
      <div class="cluster">
        <Button icon="minus" label="Zoom out" disabled={rolling.value} onClick={() => zoomView(1 / ZOOM_STEP)} />
        <Button icon="plus" label="Zoom in" disabled={rolling.value} onClick={() => zoomView(ZOOM_STEP)} />
        <Toggle icon="level" label="Show handles" state={guides} />
        {!game && <Toggle icon={muted.value ? 'muted' : 'sounds'} label="Mute" state={muted} />}
        <BackToGame />
      </div>
    </div>
  )
}

/** What the runtime reported, which names a direction's file and line first. */
function problemAsObstacle(text: string | undefined): Obstacle | undefined {
  const [, file, line, cause] = /^(.+?\.ink):(\d+): (.*)/is.exec(text ?? '') ?? []
  return text === undefined
    ? undefined
    : { kind: 'fault', text: cause ?? text, at: file ? { file, line: +line } : undefined }
}

function Trouble(): JSX.Element | null {
  const { kind, text, at } = obstacle.value ?? problemAsObstacle(problems.value[0]) ?? {}
  if (!text || kind === 'typing') return null
  const { file = '', line } = at ?? {}
  const where = line === undefined ? '' : file === scriptFile.value ? `Line ${line}: ` : `${file}:${line}: `
  const show = (): void => void (line !== undefined && INK_FILE.test(file) && moveCaret({ file, line }))
  return (
    <button type="button" class={`trouble ${kind}`} onClick={show}>
      <Icon name="warning" />
      <span>
        {where}
        {text}
        {obstacle.value && staged.value && (
          <small>The picture is still that of line {staged.value.request.target.line}.</small>
        )}
      </span>
    </button>
  )
}

function hint(): string {
  const [here, withheld] = [staged.value, trialLog.value.map(({ text }) => text)]
  const kept = withheld.length > 0 ? ` Not sent to ${game ? 'your' : 'a'} game: ${withheld.join(', ')}.` : ''
  if (rolling.value) return (playedTo.value === 'ended' ? 'The scene has ended.' : 'Click the picture to go on.') + kept
  if (obstacle.value?.kind === 'typing') return `>>> ${obstacle.value.text}`
  if (here && isBehindFade(here)) return 'This happens behind a fade, which is lifted so that you can see it.'
  if (game && here?.level && here.level !== game.cradl.player.level)
    return `By now the scene has travelled to ${here.level}. Take your game there to see it in its place.`
  return `Drag an actor to write a walk. Drag the picture to frame a camera.${game ? '' : ' Marks can be moved.'}`
}

function Footer(): JSX.Element {
  const view = lookingFrom.value
  if (!view)
    return (
      <div class="toolbar">
        <p class="hint">{hint()}</p>
      </div>
    )
  return (
    <div class="toolbar">
      <code class="hint">&gt;&gt;&gt; {spell(proposeCamera(view).written)}</code>
      <div class="cluster">
        <Button label="Back to the scene’s view" onClick={() => (lookingFrom.value = null)} />
        <Button class="primary" icon="camera" worded label="Use this view" onClick={writeView} />
      </div>
    </div>
  )
}

/** The game, or a stage of the editor's own, as it stands at the caret. */
export function StagePanel(): JSX.Element {
  const [screen, picture] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)]
  const preview = useRef<ScriptOverGame | ScriptOnPack>(null)
  useSize(picture, viewportSize)
  useLayoutEffect(followStagedView, [])
  useLayoutEffect(() => {
    preview.current = game
      ? new ScriptOverGame(game, screen.current as HTMLElement)
      : new ScriptOnPack(picture.current as HTMLElement)
    return () => preview.current?.dispose()
  }, [])

  /** The editor lies over the dialogue box, so it answers for it. */
  function answer({ clientX, clientY }: MouseEvent): void {
    const under = preview.current?.page.elementsFromPoint(clientX, clientY) ?? []
    const button = under.find((element) => element.matches('.cradl-dialogue-choice'))
    const choice = button && [...(button.parentElement?.children ?? [])].indexOf(button)
    if (rolling.value) answers.value[choice ?? (answers.value.length === 1 ? 0 : -1)]?.give()
    else if (staged.value?.choices[choice ?? -1]) stepOn(choice)
  }

  const state = rolling.value ? ' live' : lookingFrom.value ? ' looking' : ''
  return (
    <section class={game ? 'viewport over-game' : 'viewport'} aria-label="Preview" aria-busy={restaging.value}>
      <Header />
      <div class="well">
        <div class={`screen${state}`} ref={screen}>
          <div class="picture" ref={picture} />
          {rolling.value ? (
            <button type="button" class="go-on" aria-label="Go on" onClick={answer} />
          ) : (
            <Handles onTap={answer} />
          )}
        </div>
        <Trouble />
      </div>
      <Footer />
    </section>
  )
}
