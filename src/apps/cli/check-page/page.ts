import { basename, dirname, resolve } from 'node:path'
import { count } from '../../../common/count.js'
import type { Finding } from '../../../testing/check/game.js'
import { type Report, UNREACHED } from '../../../testing/check/pack/report.js'
import type { Run } from '../check-run.js'
import { GENERATOR, Html, html } from './html.js'
import { mapOf } from './map.js'
import { idOf, Marks } from './marks.js'
import { BEHAVIOUR, STYLE } from './style.js'

const TAB = '  '
const MOST_INDENT = 12

function stepsOf(label: string, id: string, choices: readonly string[]): Html {
  return html`<p class="steps"><span class="scene">${label} <b>${id}</b></span>${choices.map((text) => html`<span class="choice">${text}</span>`)}</p>`
}

function findingOf(finding: Finding & { old?: true }, kind: string, marks: Marks): Html {
  const { file, line, cause, cutscene, choices, after, seed, old } = finding
  const anchor = old ? undefined : marks.anchorOf(finding)
  const place = `${old ? 'The old ' : ''}${file}${line === null ? '' : `:${line}`}`
  return html`<li class="${kind}"><p>${anchor ? html`<a href="#${anchor}">${place}</a>` : html`<code>${place}</code>`} ${cause}</p>
${seed !== undefined && stepsOf('With storySeed', String(seed), [])}${after.map((before) => stepsOf('After', before.cutscene, before.choices))}
${cutscene !== null && kind !== 'warning' && stepsOf('In', cutscene, choices)}</li>`
}

function scriptOf(file: string, lines: readonly string[], marks: Marks): Html {
  const rows = lines.map((text, index) => {
    const place = { file, line: index + 1 }
    const faults = marks.faultsAt(place)
    const reached = marks.isReached(idOf(place))
    const kind =
      faults.length > 0
        ? 'fault'
        : reached === undefined
          ? /^\s*=/.test(text)
            ? 'heading'
            : 'code'
          : reached
            ? 'reached'
            : 'missed'
    const indent = Math.min(MOST_INDENT, text.replaceAll('\t', TAB).search(/\S|$/))
    return html`<li id="${marks.anchorOf(place)}" class="${kind}${marks.isOnWay(idOf(place)) && ' way'}" style="--indent:${indent}" data-line="${place.line}"><span>${text.trim()}${faults.map(({ cause }) => html`<strong>${cause}</strong>`)}</span></li>\n`
  })
  return html`<h3>${file}</h3><ol>${rows}</ol>`
}

function headerOf(title: string, { faults, lines, summary }: Report): Html {
  const share = lines.total > 0 ? Math.floor((100 * lines.reached) / lines.total) : 100
  return html`<header><div><p class="eyebrow">cradl check</p><h1>${title}</h1><p>${summary.join(' ')}</p></div>
<dl><div class="${faults.length > 0 ? 'bad' : 'good'}"><dt>${faults.length === 1 ? 'Fault' : 'Faults'}</dt><dd>${faults.length}</dd></div>
<div><dt>Lines reached</dt><dd>${share}%</dd></div><div><dt>Never reached</dt><dd>${lines.total - lines.reached}</dd></div></dl></header>`
}

/** One page that needs no other file: the findings, a map of the stories, and their script with each line marked. */
export function pageOf({ pack, checked, report }: Run): string {
  const marks = new Marks(pack, checked)
  const title = pack.charts.size === 1 ? basename([...pack.charts.keys()][0]) : basename(dirname(resolve(pack.path)))
  const findings = [
    report.faults.map((fault) => findingOf(fault, 'fault', marks)),
    report.notes.map((note) => findingOf(note, 'note', marks)),
    report.warnings
      .filter(({ cause }) => !cause.endsWith(UNREACHED))
      .map((warning) => findingOf(warning, 'warning', marks)),
  ]
  const stories = html`<main><section id="map"><div class="bar"><h2>Map</h2>
<span class="key"><i class="reached"></i>Choice offered</span><span class="key"><i class="missed"></i>Never</span><span class="key"><i class="way"></i>Leads to a fault</span>
<label>Zoom <input id="zoom" type="range" min="0.15" max="1.25" step="0.05" value="0.9"></label></div>
<div class="pane" tabindex="0" aria-label="Map"><div id="drawings">${mapOf(pack.charts.values(), marks)}</div></div></section>
<section id="script"><div class="bar"><h2>Script</h2>
<span class="key"><i class="reached"></i>Reached</span><span class="key"><i class="missed"></i>Never</span>
<label><input id="only" type="checkbox"> Only what needs a look</label></div>
<div class="pane" tabindex="0" aria-label="Script">${marks.sources.size > 0 ? Array.from(marks.sources, ([file, lines]) => scriptOf(file, lines, marks)) : html`<p class="none">The pack has its stories compiled, and not their sources.</p>`}</div></section></main>
<script>${new Html(BEHAVIOUR)}</script>`
  return html`<!doctype html>
<html lang="en"><meta charset="utf-8">${GENERATOR}<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}: ${count(report.faults.length, 'fault')}</title><style>${new Html(STYLE)}</style>
${headerOf(title, report)}<ul id="findings">${findings}</ul>
<svg width="0" height="0" aria-hidden="true"><marker id="arrow" viewBox="0 0 8 8" refX="7" refY="4" markerWidth="6" markerHeight="6" orient="auto"><path d="M0 0L8 4L0 8z"/></marker></svg>
${pack.charts.size > 0 && stories}</html>
`.markup
}
