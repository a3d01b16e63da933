export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f4f5f7, #12151b); --card: light-dark(#fff, #1b2029); --line: light-dark(#d9dde4, #313947);
  --ink: light-dark(#1c222c, #e4e8ef); --soft: light-dark(#5f6979, #98a3b5); --link: light-dark(#a9b1be, #535f73);
  --good: light-dark(#12876f, #3fd0b0); --warn: light-dark(#b96a00, #f2b04b); --bad: light-dark(#cf2b45, #ff7085);
  --warn-wash: light-dark(#fff4dc, #352b18); --bad-wash: light-dark(#ffe9ec, #3b1e26);
  --mono: ui-monospace, Menlo, Consolas, monospace;
}
* { box-sizing: border-box; margin: 0 }
body { padding: 24px; background: var(--page); color: var(--ink); font: 15px/1.5 system-ui, sans-serif }
body > svg { position: absolute }
header { display: flex; flex-wrap: wrap; gap: 16px 48px; justify-content: space-between; align-items: center }
header > div { flex: 1 1 420px; min-width: 0 }
header p { max-width: 90ch; color: var(--soft) }
h1 { font-size: 28px; line-height: 1.25; overflow-wrap: anywhere }
.eyebrow { font: 13px var(--mono) }
dl { display: flex; gap: 32px }
dl > div { display: flex; flex-direction: column-reverse }
dt { color: var(--soft); font-size: 13px }
dd { font-size: 32px; font-weight: 650; line-height: 1.15 }
.bad dd { color: var(--bad) }
.good dd { color: var(--good) }

#findings { display: grid; gap: 8px; max-height: 70dvh; margin: 20px 0; padding: 0; overflow: auto; list-style: none }
#findings li { padding: 10px 14px; border: 1px solid var(--line); border-radius: 10px; background: var(--card); overflow-wrap: anywhere }
#findings li > p:first-child::before { content: 'Note'; margin-right: 10px; padding: 2px 8px; border-radius: 5px; background: var(--page); color: var(--soft); font-size: 12px; font-weight: 650 }
#findings .warning > p:first-child::before { content: 'Warning'; background: var(--warn-wash); color: var(--warn) }
#findings .fault > p:first-child::before { content: 'Fault'; background: var(--bad); color: var(--card) }
#findings a, #findings code { margin-right: 4px; color: inherit; font: 600 14px var(--mono) }
.steps { display: flex; flex-wrap: wrap; gap: 4px; margin-top: 8px; font-size: 13px }
.scene { margin-right: 4px; color: var(--soft) }
.choice { padding: 0 8px; border-radius: 10px; background: var(--page) }
.choice + .choice::before { content: '→ '; color: var(--soft) }

main { display: grid; grid-template-columns: minmax(0, 1fr) minmax(0, 1fr); gap: 16px }
section { display: flex; flex-direction: column; height: calc(100dvh - 48px); overflow: hidden; border: 1px solid var(--line); border-radius: 10px; background: var(--card) }
.bar { display: flex; flex-wrap: wrap; gap: 4px 14px; align-items: center; padding: 10px 14px; border-bottom: 1px solid var(--line); color: var(--soft); font-size: 13px }
.bar h2 { color: var(--ink); font-size: 15px }
.bar label { display: flex; gap: 6px; align-items: center; margin-left: auto }
.bar input { accent-color: var(--good) }
#zoom { width: 100px }
.key i { display: inline-block; width: 9px; height: 9px; margin-right: 5px; border-radius: 50%; background: var(--good) }
.key .missed { border: 2px solid var(--warn); background: none }
.key .way { background: var(--bad) }
.pane { position: relative; flex: 1; overflow: auto }
.none { padding: 14px; color: var(--soft) }

#map .pane { background: var(--page); cursor: grab; user-select: none }
#drawings { display: flex; flex-wrap: wrap; align-items: start; padding: 8px }
#drawings svg { flex: none; width: calc(var(--width) * var(--zoom, 0.9)) }
#arrow { fill: context-stroke }
.link { fill: none; stroke: var(--link); stroke-width: 1.2; marker-end: url(#arrow) }
.link.way { stroke: var(--bad); stroke-width: 1.6 }
.card { fill: var(--card); stroke: var(--link) }
a:hover .card { stroke: var(--ink) }
.section text { fill: var(--ink); font: 600 11px var(--mono) }
.section .knot { fill: var(--soft); font-size: 10px; font-weight: 400 }
.section.missed .card { fill: var(--warn-wash); stroke: var(--warn); stroke-dasharray: 4 3 }
.section.way .card { stroke: var(--bad) }
.section.fault .card { fill: var(--bad-wash); stroke: var(--bad); stroke-width: 2.5 }
.rest { fill: var(--warn) }
.share, circle.reached { fill: var(--good) }
circle.missed { fill: var(--card); stroke: var(--warn); stroke-width: 2; r: 3.2px }
circle.way, circle.badge { fill: var(--bad) }
.section text.badge { fill: var(--card); font-size: 13px; text-anchor: middle }

h3 { position: sticky; top: 0; padding: 6px 14px; background: var(--page); font: 600 13px var(--mono) }
ol { padding: 0 0 12px; list-style: none; font: 13px/1.55 var(--mono) }
ol li { display: flex; padding-right: 12px; scroll-margin: 30vh }
ol li::before { content: attr(data-line); flex: none; width: 6ch; margin-right: 10px; padding-right: 8px; border-right: 3px solid transparent; color: var(--soft); font-size: 11px; line-height: 20px; text-align: right }
ol span { min-width: 0; padding-left: calc(var(--indent) * 0.7ch); overflow-wrap: anywhere; unicode-bidi: plaintext }
ol .code { color: var(--soft) }
ol .heading { font-weight: 700 }
ol .reached::before { border-color: var(--good) }
ol .missed { background: var(--warn-wash) }
ol .missed::before { border-right: 3px dotted var(--warn); color: var(--warn) }
ol .way::before, ol .fault::before { border-color: var(--bad); color: var(--bad) }
ol .fault { background: var(--bad-wash) }
ol strong { display: block; padding: 2px 0 6px; color: var(--bad); font: 600 14px system-ui, sans-serif }
ol li:target { outline: 2px solid var(--ink); outline-offset: -2px }
#script:has(#only:checked) li:is(.code, .reached, .heading):not(:target) { display: none }
#script:has(#only:checked) li:not(.missed) + .missed { margin-top: 6px }

@media (max-width: 900px) {
  body { padding: 14px }
  h1 { font-size: 22px }
  dd { font-size: 26px }
  main { grid-template-columns: minmax(0, 1fr) }
  section { height: 80dvh }
  ol { font-size: 12px }
  ol span { padding-left: calc(var(--indent) * 0.3ch) }
}
`

/** Opens both panes at the first fault, zooms the map about its middle, and lets a mouse drag it. */
export const BEHAVIOUR = `
const [map, script] = document.querySelectorAll('.pane')
function centre(pane, element, share) {
  if (!element) return
  const [inner, outer] = [element, pane].map((box) => box.getBoundingClientRect())
  pane.scrollBy(inner.x + inner.width / 2 - outer.x - outer.width / 2, inner.y - outer.y - outer.height * share)
}
centre(map, map.querySelector('.fault') ?? map.querySelector('.section'), 0.6)
if (!location.hash) centre(script, script.querySelector('.fault'), 0.35)
document.getElementById('zoom').oninput = ({ target }) => {
  const x = (map.scrollLeft + map.clientWidth / 2) / map.scrollWidth
  const y = (map.scrollTop + map.clientHeight / 2) / map.scrollHeight
  map.style.setProperty('--zoom', target.value)
  map.scrollTo(x * map.scrollWidth - map.clientWidth / 2, y * map.scrollHeight - map.clientHeight / 2)
}
map.onpointermove = ({ buttons, pointerType, movementX, movementY }) => {
  if (buttons && pointerType === 'mouse') map.scrollBy(-movementX, -movementY)
}
`
