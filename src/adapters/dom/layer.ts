/** Makes an element of the class, inside the parent if one is given. */
export function make(className: string, parent?: Element): HTMLElement {
  const element = document.createElement('div')
  element.className = className
  parent?.append(element)
  return element
}

/** Touching the DOM only on a change keeps a frame free of layout, and a screen reader from repeating itself. */
export function setText(element: HTMLElement, text: string): void {
  if (element.textContent !== text) element.textContent = text
}

export function setShown(element: HTMLElement, shown: boolean): void {
  if (element.hidden === shown) element.hidden = !shown
}

export function setVariable({ style }: HTMLElement, name: string, value: number): void {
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
