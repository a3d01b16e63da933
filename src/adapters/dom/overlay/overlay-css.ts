/** Every rule is in `:where`, so that any class selector of the host's wins. Sizes follow the layer, not the window. */
export const OVERLAY_CSS = `
:where(.cradl-overlay) { z-index: var(--cradl-overlay-z, auto); --_glass: color-mix(in srgb, var(--_shade) 80%, transparent); }

:where(.cradl-fade) { position: absolute; inset: 0; background: #000; opacity: var(--cradl-fade); }
:where(.cradl-letterbox) { position: absolute; inset: 0; border-block: calc(var(--cradl-letterbox) * 11cqh) solid #000; }

:where(.cradl-subtitles) {
  position: absolute; inset: auto 5% max(13%, 64px); display: grid; justify-items: center; gap: .3em;
  font-size: calc(clamp(15px, 3.6cqmin, 34px) * var(--cradl-subtitle-scale, 1) * var(--_scale));
  --_edge: rgb(0 0 0 / calc(1 - var(--_backing)));
  text-shadow: .05em .05em .06em var(--_edge), -.05em .05em .06em var(--_edge), 0 -.05em .06em var(--_edge), 0 0 .3em var(--_edge);
}
:where(.cradl-subtitle) {
  max-width: 34em; padding: .45em 1.1em .5em; border-radius: .4em;
  background: color-mix(in srgb, var(--_shade) calc(var(--_backing) * 100%), transparent);
  text-align: center; text-wrap: balance; overflow-wrap: anywhere;
}
:where(.cradl-subtitle-speaker) {
  color: var(--_speaker, var(--_accent)); font-size: max(11px, .66em); font-weight: 700; letter-spacing: .16em; text-transform: uppercase;
}
:where(.cradl-subtitle-text) { white-space: pre-line; }

:where(.cradl-skip) {
  position: absolute; right: calc(max(14px, 2.5%) + env(safe-area-inset-right));
  bottom: calc(max(12px, 2.6%) + env(safe-area-inset-bottom));
  display: flex; align-items: center; gap: .75em; padding: .4em 1em .4em .4em; border-radius: .7em;
  font-size: clamp(12px, 2.3cqmin, 20px); font-weight: 600; letter-spacing: .1em; text-transform: uppercase;
  background: linear-gradient(color-mix(in srgb, var(--_accent) 45%, transparent) 0 0)
    left / calc(var(--cradl-skip-progress, 0) * 100%) no-repeat, var(--_glass);
  box-shadow: inset 0 0 0 1px color-mix(in srgb, var(--_text) 16%, transparent); animation: cradl-appear .4s;
}
:where(.cradl-skip[role]) { min-height: 44px; padding-inline: 1.2em; pointer-events: auto; touch-action: manipulation; }
:where(.cradl-skip-control) {
  display: grid; place-items: center; min-width: 2em; height: 2em; padding: .1em .65em 0; border-radius: .4em;
  color: var(--_shade); background: var(--_text); box-shadow: inset 0 -.16em 0 #0004; font-weight: 700; letter-spacing: .03em;
}
:where(.cradl-skip-control[data-device='pad']) { border-radius: 1em; background: var(--_accent); }
:where(.cradl-waiting) {
  position: absolute; left: 50%; top: 50%; translate: -50% -50%; display: flex; align-items: center; gap: .7em;
  padding: .55em 1em; border-radius: .7em; background: var(--_glass); font-size: clamp(13px, 2.6cqmin, 22px); animation: cradl-appear .4s;
}
:where(.cradl-waiting)::before {
  content: ''; width: .9em; height: .9em; border: .16em solid var(--_accent); border-top-color: transparent; border-radius: 50%;
  animation: cradl-turn .9s linear infinite;
}

:where(.cradl-loading) {
  position: absolute; inset: 0; display: grid; place-content: center; justify-items: center; gap: .5em; padding: 5%;
  font-size: clamp(14px, 3cqmin, 28px); text-align: center; text-transform: uppercase;
  background: radial-gradient(70% 70% at 50% 42%, color-mix(in srgb, var(--_accent) 11%, transparent), transparent), var(--_shade);
}
:where(.cradl-loading-orbit) {
  position: relative; width: 6em; height: 6em; margin-bottom: 1.2em; border-radius: 50%;
  background: radial-gradient(closest-side, var(--_text) 0 15%, color-mix(in srgb, var(--_accent) 35%, transparent) 17%, transparent 46%);
}
:where(.cradl-loading-orbit)::before, :where(.cradl-loading-orbit)::after {
  content: ''; position: absolute; inset: 0; border-radius: 50%; animation: cradl-turn 1.6s linear infinite;
  background: conic-gradient(color-mix(in srgb, var(--_accent) 12%, transparent) 30%, var(--_accent));
  --_ring: radial-gradient(closest-side, transparent calc(100% - 3.5px), #000 calc(100% - 2.5px) calc(100% - 1px), transparent);
  -webkit-mask: var(--_ring); mask: var(--_ring);
}
:where(.cradl-loading-orbit)::after { inset: 19%; opacity: .6; scale: -1 1; animation: cradl-turn 2.6s linear infinite reverse; }
:where(.cradl-loading-level) { font-size: 2em; font-weight: 700; letter-spacing: .16em; text-indent: .16em; overflow-wrap: anywhere; }
:where(.cradl-loading-text) { color: var(--_accent); font-size: max(11px, .75em); letter-spacing: .45em; text-indent: .45em; }
:where(.cradl-loading-bar) {
  width: min(14em, 70cqw); height: max(3px, .18em); margin-top: .9em; border-radius: 1em;
  background: linear-gradient(var(--_accent) 0 0) left / calc(var(--cradl-loading-progress) * 100%) no-repeat,
    color-mix(in srgb, var(--_accent) 18%, transparent);
  transition: background-size .15s linear;
}

@keyframes cradl-turn { to { rotate: 1turn; } }
@keyframes cradl-appear { from { opacity: 0; } }
@media (prefers-reduced-motion: reduce) {
  :where(.cradl-skip, .cradl-waiting), :where(.cradl-loading-orbit, .cradl-waiting)::before, :where(.cradl-loading-orbit)::after { animation: none; }
}
`
