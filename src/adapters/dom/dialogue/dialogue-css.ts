/**
 * Every rule is in `:where`, so that any class selector of the host's wins. Sizes follow the layer, not the window.
 * A choice takes no click until it can have been seen.
 */
export const DIALOGUE_CSS = `
:where(.cradl-dialogue-layer) {
  z-index: var(--cradl-dialogue-z, auto); -webkit-tap-highlight-color: transparent;
  --_panel: var(--cradl-dialogue-background, color-mix(in srgb, var(--_shade) 93%, transparent));
  --_edge: var(--cradl-dialogue-border, color-mix(in srgb, var(--_text) 20%, transparent));
  --_radius: var(--cradl-dialogue-radius, .6em);
  line-break: strict; overflow-wrap: anywhere; scrollbar-color: var(--_edge) transparent;
}
:where(.cradl-dialogue-layer > *) {
  --_least: 16px; --_touch: 44px; line-height: 1.5;
  font-size: calc(clamp(var(--_least), 3cqmin, 34px) * var(--cradl-dialogue-scale, 1));
}
:where(:has(> .cradl-dialogue-layer[data-foreground][data-toolbar]) > .cradl-overlay .cradl-skip) { visibility: hidden; }
:where(:has(> .cradl-dialogue-layer[data-foreground]) > .cradl-overlay .cradl-subtitles) { translate: 0 -45cqh; }
:where(:has(> .cradl-dialogue-layer > .cradl-backlog:not([hidden])) > .cradl-overlay .cradl-subtitles,
  :has(> .cradl-dialogue-layer > .cradl-backlog:not([hidden]), > .cradl-page .cradl-backlog:not([hidden])) > .cradl-touch) { visibility: hidden; }
:where(.cradl-dialogue, .cradl-backlog) {
  position: absolute; margin-inline: auto; display: flex; flex-direction: column; max-width: var(--cradl-dialogue-width, 42em);
  inset: max(8px, 3cqh, env(safe-area-inset-top)) max(8px, 2.5cqw, env(safe-area-inset-right))
    max(4px, 1.5cqh, env(safe-area-inset-bottom)) max(8px, 2.5cqw, env(safe-area-inset-left));
}
:where(.cradl-dialogue) { justify-content: end; animation: cradl-dialogue-in .18s ease-out; }
:where(.cradl-dialogue-layer button) {
  margin: 0; padding: 0; border: 0; font: inherit; color: inherit; background: none;
  cursor: pointer; pointer-events: auto; touch-action: manipulation;
}
:where(.cradl-dialogue-layer :focus-visible) { outline: 2px solid var(--_text); outline-offset: -2px; }

:where(.cradl-dialogue-panel, .cradl-dialogue-choice, .cradl-backlog) {
  border: 1px solid var(--_edge); border-radius: var(--_radius); background: var(--_panel); pointer-events: auto;
}
:where(.cradl-dialogue-panel) {
  position: relative; flex: none; display: flex; align-items: start; gap: 1em; min-height: 7.6em; padding: .75em;
  box-shadow: 0 .4em 1.4em #0006; cursor: pointer; touch-action: manipulation;
}
:where(.cradl-dialogue-portrait) {
  flex: none; width: var(--cradl-dialogue-portrait, 6em); aspect-ratio: 1; contain: paint;
  border: 1px solid var(--_edge); border-radius: calc(var(--_radius) * .6);
  background: radial-gradient(90% 90% at 50% 30%, color-mix(in srgb, var(--_accent) 30%, transparent), transparent),
    color-mix(in srgb, var(--_text) 6%, transparent);
}
:where(.cradl-dialogue-portrait > *) { display: block; width: 100%; height: 100%; object-fit: cover; object-position: top; }
:where(.cradl-dialogue-portrait > [data-pixels]) { image-rendering: pixelated; }
:where(.cradl-dialogue-body) { flex: 1; min-width: 0; padding-inline: .5em 1.2em; padding-block: .15em; }
:where(.cradl-dialogue-portrait:not([hidden]) + .cradl-dialogue-body) { padding-inline-start: 0; }
:where(.cradl-dialogue-name) {
  display: block; width: fit-content; color: var(--cradl-dialogue-name, var(--_speaker, var(--_accent))); font-size: .86em; font-weight: 700;
}
:where(.cradl-dialogue-text) {
  position: relative; max-height: 34cqh; margin-inline: -.15em; padding-inline: .15em;
  overflow: hidden auto; scrollbar-width: thin; white-space: pre-line;
}
:where(.cradl-dialogue-text:has(ruby), .cradl-dialogue-label:has(ruby)) { padding-top: .25em; line-height: 1.9; }
:where(.cradl-dialogue-text[data-more-below], [data-more-below] > .cradl-dialogue-list) { --_below: 1.2em; }
:where([data-more-above] > .cradl-dialogue-list) { --_above: 1.2em; }
:where(.cradl-dialogue-text[data-more-below], .cradl-dialogue-list) {
  --_fade: linear-gradient(#0000, #000 var(--_above, 0%) calc(100% - var(--_below, 0%)), #0000);
  -webkit-mask: var(--_fade); mask: var(--_fade);
}
:where(.cradl-dialogue-next) {
  position: absolute; inset-inline-end: 0; bottom: 0; display: grid; place-items: center; width: 2.2em; height: 2.2em;
}
:where(.cradl-dialogue-next[data-waiting])::before {
  content: ''; border: .4em solid transparent; border-top: .5em solid var(--_accent); border-bottom: 0;
  animation: cradl-dialogue-bob .6s ease-in-out infinite alternate;
}

:where(.cradl-dialogue-choices) {
  position: relative; align-self: end; display: flex; flex-direction: column; min-width: min(100%, 17em); max-width: min(100%, 30em);
  min-height: 0; margin-bottom: .5em; pointer-events: auto; animation: cradl-dialogue-in .18s ease-out;
}
:where(.cradl-dialogue-list) {
  position: relative; display: grid; grid-auto-rows: max-content; gap: .3em;
  overflow: hidden auto; overscroll-behavior: contain; scrollbar-width: thin;
}
:where(.cradl-dialogue-more) {
  position: absolute; inset: auto calc(50% - 1.5em) -.4em; display: none; place-items: center; height: 1.2em;
  border-radius: 1em; color: var(--_shade); background: var(--_text); box-shadow: 0 0 0 2px var(--_shade);
}
:where(.cradl-dialogue-more[data-way='above']) { top: -.4em; rotate: 180deg; }
:where(.cradl-dialogue-more)::before { content: ''; border: .36em solid transparent; border-top: .42em solid; border-bottom: 0; }
:where(.cradl-dialogue-more)::after { content: ''; position: absolute; inset: -.4em -1em; }
:where([data-more-above] > [data-way='above'], [data-more-below] > [data-way='below']) { display: grid; }
:where(.cradl-dialogue-timer) {
  flex: none; height: .4em; margin-bottom: .35em; border-radius: var(--_radius); box-shadow: 0 0 0 1px var(--_edge);
  background: linear-gradient(var(--_accent) 0 0) center / calc(var(--cradl-timer) * 100%) no-repeat, var(--_panel);
}
:where(.cradl-dialogue-choice) {
  position: relative; min-height: var(--_touch); padding: .3em 1em; padding-inline-start: 1.8em; line-height: 1.35; text-align: start;
  animation: cradl-dialogue-unseen .25s;
}
:where(.cradl-dialogue-choice)::before {
  content: ''; position: absolute; inset-inline-start: .8em; top: calc(50% - .3em); opacity: .25;
  border: .3em solid transparent; border-inline-start: .42em solid; border-inline-end: 0;
}
:where(.cradl-dialogue-choice[aria-current]) { color: var(--_shade); border-color: var(--_accent); background: var(--_accent); }
:where(.cradl-dialogue-choice[aria-current])::before { opacity: 1; }
:where(.cradl-dialogue-layer:not([data-choice-art]) [aria-current] [data-style~='color']) { filter: brightness(.42); }
:where(.cradl-dialogue-choice[aria-disabled]) { color: color-mix(in srgb, var(--_text) 55%, transparent); cursor: not-allowed; }
:where(.cradl-dialogue-choice[aria-disabled])::before {
  inset-inline-start: .65em; top: calc(50% - .45em); width: .7em; height: .85em; border: 0; opacity: 1;
  background: linear-gradient(currentColor 0 0) bottom / 100% 56% no-repeat,
    radial-gradient(circle at 50% 36%, transparent .14em, currentColor .16em .26em, transparent .28em);
}

:where(.cradl-dialogue-toolbar) { flex: none; display: flex; flex-wrap: wrap; justify-content: end; column-gap: .3em; }
:where(.cradl-dialogue-tool) {
  position: relative; isolation: isolate; display: flex; align-items: center; justify-content: center; gap: .55em;
  min-width: 56px; min-height: max(var(--_touch), 2.2em); padding: 0 .9em; font-size: max(13px, .66em); font-weight: 600; white-space: nowrap;
}
:where(.cradl-dialogue-tool)::before {
  content: ''; position: absolute; z-index: -1; inset: calc(50% - 1.1em) 0; border: 1px solid var(--_edge); border-radius: var(--_radius);
  background: linear-gradient(color-mix(in srgb, var(--_accent) 45%, transparent) 0 0)
    left / calc(var(--cradl-skip-progress, 0) * 100%) no-repeat, var(--_panel);
}
:where(.cradl-dialogue-tool[aria-pressed='true']) { color: var(--_shade); }
:where(.cradl-dialogue-tool[aria-pressed='true'])::before { border-color: var(--_accent); background: var(--_accent); }
:where(.cradl-dialogue-tool:disabled) { opacity: .45; cursor: default; }
:where(.cradl-dialogue-key) {
  min-width: 1.6em; padding: 0 .4em; border: 1px solid; border-radius: .3em; opacity: .7; font: inherit; font-size: .82em;
}
:where(.cradl-dialogue-key[data-device='pad']) { border-radius: 1em; }
@media (hover: hover) { :where(.cradl-dialogue-tool:enabled:hover)::before { border-color: var(--_accent); } }

:where(.cradl-dialogue[data-background]) {
  top: var(--cradl-radio-top, max(64px, 11cqh)); justify-content: start; gap: .4em; width: fit-content; max-width: 30em;
  font-size: calc(clamp(var(--_least) - 2px, 2.5cqmin, 28px) * var(--cradl-dialogue-scale, 1));
}
:where(.cradl-dialogue[data-background] > .cradl-dialogue-panel) { gap: .7em; min-height: 0; padding: .5em; pointer-events: none; }
:where(.cradl-dialogue[data-background] .cradl-dialogue-portrait) { width: 3.4em; }
:where(.cradl-dialogue[data-background] .cradl-dialogue-body) { padding-inline-end: .5em; }

:where(.cradl-backlog) { margin-bottom: 1.5cqh; box-shadow: 0 0 0 100cqmax #0008; }
:where(.cradl-backlog-header) {
  display: flex; align-items: center; justify-content: space-between; padding: .2em .75em; padding-inline-start: 1.2em;
  border-bottom: 1px solid var(--_edge); font-weight: 700;
}
:where(.cradl-backlog-lines) {
  flex: 1; margin: 0; padding: .4em 1.3em 1em; overflow-y: auto; overscroll-behavior: contain; scrollbar-width: thin;
  list-style: none; font-size: .92em; outline: 0; white-space: pre-line;
}
:where(.cradl-backlog-line) { margin-top: .75em; }
:where(.cradl-backlog-line[data-choice]) { padding-inline-start: .7em; border-inline-start: .18em solid var(--_accent); color: var(--_accent); }

@container (max-width: 520px) {
  :where(.cradl-dialogue-panel) { gap: .7em; padding: .6em; }
  :where(.cradl-dialogue-portrait) { width: var(--cradl-dialogue-portrait, 4.5em); }
  :where(.cradl-dialogue-body) { padding-block: 0 .9em; padding-inline-end: .3em; }
  :where(.cradl-dialogue[data-background] .cradl-dialogue-body) { padding-block: 0; }
  :where(.cradl-dialogue-choices) { min-width: 100%; }
}
@container (max-height: 420px) {
  :where(.cradl-dialogue-panel) { min-height: 0; padding: .5em; }
  :where(.cradl-dialogue-portrait) { width: var(--cradl-dialogue-portrait, 4.5em); }
}
@container (max-height: 300px) {
  :where(.cradl-dialogue-layer > *) { --_least: 13px; --_touch: 28px; }
  :where(.cradl-dialogue, .cradl-backlog) { inset: 6px 6px 0; }
  :where(.cradl-dialogue-panel) { padding: .4em; line-height: 1.3; }
  :where(.cradl-dialogue-portrait) { width: var(--cradl-dialogue-portrait, 3.6em); }
  :where(.cradl-dialogue-body) { padding-block: 0; padding-inline-end: 1.4em; }
  :where(.cradl-dialogue-tool) { font-size: 11px; }
}

@keyframes cradl-dialogue-in { from { opacity: 0; translate: 0 .4em; } }
@keyframes cradl-dialogue-unseen { from, to { pointer-events: none; } }
@keyframes cradl-dialogue-bob { from { translate: 0 -.12em; } to { translate: 0 .12em; } }
@media (prefers-reduced-motion: reduce) {
  :where(.cradl-dialogue, .cradl-dialogue-choices), :where(.cradl-dialogue-next[data-waiting])::before { animation: none; }
}
@media (forced-colors: active) { :where(.cradl-dialogue-choice[aria-current], .cradl-dialogue-tool[aria-pressed='true']) { outline: 3px solid; outline-offset: -3px; } }
`
