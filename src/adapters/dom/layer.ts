export function makeTag<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  parent: Element,
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag)
  element.className = className
  parent.append(element)
  return element
}

export function make(className: string, parent: Element): HTMLElement {
  return makeTag('div', className, parent)
}

export function makeSvg(tag: string, parent: Element, attributes: Readonly<Record<string, string>> = {}): SVGElement {
  const element = parent.appendChild(document.createElementNS('http://www.w3.org/2000/svg', tag))
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value)
  return element
}

/** Touching the DOM only on a change keeps a frame free of layout, and a screen reader from repeating itself. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text
}

export function setShown(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown
}

/** Null removes the attribute. */
export function setAttribute(element: Element, name: string, value: string | null): void {
  if (element.getAttribute(name) === value) return
  if (value === null) element.removeAttribute(name)
  else element.setAttribute(name, value)
}

/** An empty text removes the variable. */
export function setVariable({ style }: ElementCSSInlineStyle, name: string, value: number | string): void {
  if (style.getPropertyValue(name) !== String(value)) style.setProperty(name, String(value))
}

const LAYER_CSS = `
:where(.cradl-layer) {
  position: absolute; inset: 0; overflow: hidden; container-type: size; pointer-events: none;
  -webkit-user-select: none; user-select: none;
  --_accent: var(--cradl-accent, #3fe0c5); --_text: var(--cradl-text, #f4f1e8); --_shade: var(--cradl-shade, #0b1026);
  color: var(--_text); font-family: var(--cradl-font, Oxanium, system-ui, sans-serif); line-height: 1.35;
}
:where(.cradl-layer) * { box-sizing: border-box; }
:where(.cradl-rest) { visibility: hidden; }
:where(.cradl-layer [data-style~='b']) { font-weight: 700; }
:where(.cradl-layer [data-style~='i']) { font-style: italic; }
:where(.cradl-layer [data-style~='color']) { color: var(--_color); }
:where(.cradl-layer [data-text])::before, :where(.cradl-unseen) {
  content: attr(data-text); position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%);
}
@media (prefers-reduced-motion: no-preference) {
  :where(.cradl-letter) { position: relative; }
  :where([data-style~='wave'] > .cradl-letter) { animation: cradl-wave .5s calc(var(--_place) * .08s - 99s) ease-in-out infinite alternate; }
  :where([data-style~='shake'] > .cradl-letter) { animation: cradl-shake .3s calc(var(--_place) * -.13s) step-end infinite; }
}
@keyframes cradl-wave { from { top: .1em; } to { top: -.14em; } }
@keyframes cradl-shake {
  0% { top: .05em; left: -.03em; } 25% { top: -.06em; left: .02em; } 50% { top: .02em; left: .05em; } 75% { top: -.03em; left: -.05em; }
}
.cradl-layer[hidden], .cradl-layer [hidden] { display: none !important; }
`

/** Lays a styled layer over the element, or over its parent if it is a canvas, until the signal aborts. */
export function mountLayer(element: HTMLElement, className: string, css: string, signal: AbortSignal): HTMLElement {
  const host = element instanceof HTMLCanvasElement ? element.parentElement : element
  if (!host?.isConnected) throw new Error('Put the element in the page before handing it to cradl/dom.')
  const layer = make(`cradl-layer ${className}`, host)
  // Unlike a <style>, a constructed sheet passes a strict Content-Security-Policy.
  const sheet = new CSSStyleSheet()
  sheet.replaceSync(`${LAYER_CSS}\n:where(:not(body):has(> .cradl-layer)) { position: relative; }\n${css}`)
  const root = host.getRootNode() as Document | ShadowRoot
  root.adoptedStyleSheets = [sheet, ...root.adoptedStyleSheets]
  const unmount = (): void => {
    layer.remove()
    root.adoptedStyleSheets = root.adoptedStyleSheets.filter((other) => other !== sheet)
  }
  signal.addEventListener('abort', unmount, { once: true })
  return layer
}
