import { element } from './sections.js'
import { STYLE } from './style.js'

export interface PanelActions {
  close(): void
  toggleFeed(): void
  /** Null when there is nothing to save. */
  readonly save: (() => void) | null
}

export interface Panel {
  readonly host: HTMLElement
  /** Redraws the named section if its data has changed. Sections stand in the order in which they are first shown. */
  show<Data>(name: string, data: Data, draw: (data: Data) => Node[]): void
  /** `feedBlocked` is null for an install with no portrait. */
  setStatus(status: { readonly title: string; readonly notice: string; readonly feedBlocked: boolean | null }): void
}

function button(label: string, act: (() => void) | null): HTMLButtonElement {
  const node = element('button', '', label)
  node.disabled = act === null
  node.onclick = act
  // A clicked button would keep the focus, and the game's next Space or Enter would press it again.
  node.addEventListener('mousedown', (event) => event.preventDefault())
  return node
}

export function createPanel(actions: PanelActions): Panel {
  const title = element('span', 'quiet')
  const notice = element('p', 'notice')
  const body = element('div', 'body')
  const close = button('×', actions.close)
  close.ariaLabel = 'Close the inspector'
  const move = button('⇄', () => (host.dataset.side = host.dataset.side === 'left' ? 'right' : 'left'))
  move.ariaLabel = move.title = 'Move to the other side'
  const feed = button('Block the feed', actions.toggleFeed)
  const save = button('Save the scenario', actions.save)
  if (save.disabled) save.title = 'Nothing is recorded. Create the inspector straight after the install.'
  const frame = element(
    'aside',
    '',
    element('header', '', element('h2', '', 'CRADL'), title, move, close),
    notice,
    body,
    element('footer', '', feed, save),
  )
  frame.ariaLabel = 'CRADL inspector'

  const host = document.createElement('cradl-inspector')
  // A press on the panel is not meant for the game beneath it.
  host.addEventListener('pointerdown', (event) => event.stopPropagation())
  const root = host.attachShadow({ mode: 'open' })
  // Unlike a <style>, a constructed sheet passes a strict Content-Security-Policy.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(STYLE)
  root.adoptedStyleSheets = [sheet]
  root.append(frame)

  const sections = new Map<string, { readonly node: HTMLElement; drawn: string }>()
  return {
    host,
    show(name, data, draw) {
      const section = sections.get(name) ?? { node: body.appendChild(element('section', name)), drawn: '' }
      sections.set(name, section)
      const drawn = JSON.stringify(data)
      if (drawn !== section.drawn) section.node.replaceChildren(...draw(data))
      section.drawn = drawn
    },
    setStatus(status) {
      title.textContent = status.title
      notice.textContent = status.notice
      feed.hidden = status.feedBlocked === null
      feed.ariaPressed = String(status.feedBlocked)
    },
  }
}
