/** It follows the box's own rules. */
export const BUBBLE_CSS = `
:where(.cradl-bubbles) { position: absolute; inset: 0; isolation: isolate; direction: ltr; }
:where(.cradl-speech) { --_line: var(--cradl-bubble-border, var(--_speaker, var(--_text))); }
:where(.cradl-speech[data-crowded]) { visibility: hidden; }
:where(.cradl-bubble-tail) { position: absolute; z-index: -1; inset: 0; overflow: visible; fill: var(--_line); }
:where(.cradl-bubble) {
  position: absolute; top: 0; left: 0; display: flex; flex-direction: column; width: max-content; min-width: 3.4em;
  max-width: min(var(--cradl-bubble-width, 19em), 100cqw - 20px); max-height: calc(100cqh - var(--_touch) - 30px);
  border: 2px solid var(--_line); border-radius: calc(var(--_radius) * 1.4); line-height: 1.35;
  background: var(--cradl-dialogue-background, var(--_shade));
}
:where(.cradl-bubble[data-background]) { max-width: min(var(--cradl-bubble-width, 14em), 50cqw - 14px); font-size: .88em; }
:where(.cradl-bubble-line) { position: relative; flex: none; padding: .4em .75em .45em; }
:where(.cradl-bubble:not([data-background]) > .cradl-bubble-line) {
  padding-inline-end: 1.7em; cursor: pointer; pointer-events: auto; touch-action: manipulation;
}
:where(.cradl-bubble .cradl-dialogue-body) { padding: 0; }
:where(.cradl-bubble .cradl-dialogue-name) { display: var(--cradl-bubble-name, none); }
:where(.cradl-bubble .cradl-dialogue-next) { width: 1.9em; }
:where(.cradl-bubble .cradl-dialogue-choices) { align-self: stretch; min-width: 10em; margin: 0 .4em .4em; }
`
