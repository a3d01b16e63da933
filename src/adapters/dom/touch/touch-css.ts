/** Every rule is in `:where`, so that any class selector of the host's wins. */
export const TOUCH_CSS = `
:where(.cradl-touch) { z-index: var(--cradl-touch-z, auto); --_glass: color-mix(in srgb, var(--_shade) 55%, transparent); }
:where(.cradl-stick) {
  position: absolute; left: calc(92px + env(safe-area-inset-left)); top: calc(100% - 96px - env(safe-area-inset-bottom));
  width: 124px; height: 124px; translate: -50% -50%; border-radius: 50%; opacity: .5; transition: opacity .15s;
  background: radial-gradient(closest-side, transparent 45%, color-mix(in srgb, var(--_accent) 16%, transparent)), var(--_glass);
  border: 1.5px solid color-mix(in srgb, var(--_accent) 60%, transparent);
}
:where(.cradl-stick)::before {
  content: ''; position: absolute; inset: 7px; border-radius: 50%;
  background: repeating-conic-gradient(from -7deg, var(--_accent) 0 14deg, transparent 0 90deg);
  --_ring: radial-gradient(closest-side, transparent calc(100% - 4px), #000 calc(100% - 3px));
  -webkit-mask: var(--_ring); mask: var(--_ring);
}
:where(.cradl-stick[data-active]) { opacity: 1; }
:where(.cradl-stick-knob) {
  position: absolute; inset: 0; margin: auto; width: 54px; height: 54px; border-radius: 50%;
  background: radial-gradient(circle at 38% 30%, color-mix(in srgb, var(--_accent) 55%, #fff), var(--_accent) 55%);
  box-shadow: 0 0 0 2px var(--_shade), inset 0 -4px 0 #0003, 0 0 18px color-mix(in srgb, var(--_accent) 45%, transparent);
}
:where(.cradl-touch-actions, .cradl-touch-system) {
  position: absolute; right: calc(28px + env(safe-area-inset-right)); display: flex; flex-direction: row-reverse; gap: 14px;
}
:where(.cradl-touch-actions) {
  bottom: calc(40px + env(safe-area-inset-bottom)); max-width: min(48%, 200px); flex-wrap: wrap-reverse; align-items: start;
}
:where(.cradl-touch-system) { top: calc(12px + env(safe-area-inset-top)); right: calc(12px + env(safe-area-inset-right)); }
:where(.cradl-touch-button) {
  display: grid; place-items: center; width: 64px; height: 64px; border-radius: 50%; overflow: hidden;
  pointer-events: auto; touch-action: none; -webkit-tap-highlight-color: transparent;
  font-size: 12px; font-weight: 700; letter-spacing: .08em; text-transform: uppercase; text-align: center;
  background: var(--_glass); border: 1.5px solid color-mix(in srgb, var(--_text) 55%, transparent);
  transition: scale .06s;
}
:where(.cradl-touch-actions > :first-child) {
  width: 92px; height: 92px; font-size: 15px; border: 2px solid var(--_accent);
  box-shadow: inset 0 0 0 5px var(--_glass), inset 0 0 22px color-mix(in srgb, var(--_accent) 50%, transparent);
}
:where(.cradl-touch-system > *) { width: auto; min-width: 46px; height: 46px; padding: 0 12px; border-radius: 14px; }
:where(.cradl-touch-button[data-control='touch:pause']) { font-size: 0; display: flex; justify-content: center; }
:where(.cradl-touch-button[data-control='touch:pause'])::before {
  content: ''; box-sizing: border-box; width: 14px; height: 16px; border-inline: 5px solid;
}
:where(.cradl-touch-button[data-active]) { scale: .94; color: var(--_shade); background: var(--_accent); box-shadow: none; }
`
