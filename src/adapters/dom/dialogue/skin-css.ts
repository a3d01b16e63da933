/** The blocks of text that a pixel font keeps on the screen's grid. */
export const LETTERING =
  '.cradl-dialogue-text, .cradl-dialogue-name, .cradl-dialogue-label, .cradl-backlog-text, .cradl-backlog-title, .cradl-dialogue-tool > *'

/** It follows the rules of the box and of the bubbles. */
export const SKIN_CSS = `
:where(.cradl-dialogue-layer[data-pixels]) { image-rendering: pixelated; }
:where([data-frame-art]) { --_radius: var(--cradl-dialogue-radius, 0px); }
:where([data-frame-art] .cradl-dialogue-panel, [data-frame-art] > .cradl-backlog) { --_art: var(--_frame-art); --_slice: var(--_frame-slice); }
:where([data-choice-art] .cradl-dialogue-choice) { --_art: var(--_choice-art); --_slice: var(--_choice-slice); color: var(--_text); }
:where([data-selected-art] .cradl-dialogue-choice[aria-current]) { --_art: var(--_selected-art); }
:where([data-frame-art] .cradl-dialogue-panel, [data-frame-art] > .cradl-backlog, [data-choice-art] .cradl-dialogue-choice,
  [data-selected-art] .cradl-dialogue-choice[aria-current]) {
  border-image: var(--_art); border-image-width: calc(var(--_slice, var(--_selected-slice)) * var(--_pixel));
  border-width: calc(var(--_slice) * var(--_pixel) / 2); background: none;
}
:where([data-frame-art] .cradl-dialogue-panel) { box-shadow: none; }
:where([data-choice-art] .cradl-dialogue-choice[aria-current]) { color: var(--_accent); }
:where([data-choice-art] .cradl-dialogue-choice[aria-disabled] > *) { opacity: .55; }
:where([data-pixel-font] *:not(.cradl-dialogue-ruler)) {
  font-size: calc(var(--_font-pixels) * var(--_pixel)); font-synthesis: none; -webkit-font-smoothing: none;
}
:where([data-pixel-font] :is(${LETTERING})) { position: relative; }
:where([data-pixel-font] .cradl-dialogue-tool) { --_pixel: var(--_small-pixel); }
:where([data-pixel-font] [data-style~='b']) { text-shadow: var(--_pixel) 0 color-mix(in srgb, currentColor 40%, transparent); }
:where([data-bubble-art] .cradl-bubble) {
  border-image: var(--_bubble-art); border-image-width: calc(var(--_bubble-slice) * var(--_pixel));
  border-width: calc(var(--_bubble-slice) * var(--_pixel) / 2); background: none;
}
:where([data-bubble-art] .cradl-speech) { --_line: var(--cradl-bubble-border, var(--_text)); }
`
