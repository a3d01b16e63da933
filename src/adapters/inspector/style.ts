export const STYLE = `
:host {
  all: initial;
  position: fixed;
  top: 12px;
  right: 12px;
  z-index: 2147483647;
  width: min(372px, 100vw - 24px);
}
:host([data-side="left"]) { right: auto; left: 12px; }
:host([hidden]) { display: none; }
* { box-sizing: border-box; margin: 0; }
aside {
  --teal: #3fe0c5;
  --amber: #ffb454;
  --coral: #ff7b87;
  --violet: #a99bff;
  --quiet: #98a0c4;
  --line: #ffffff17;
  display: flex;
  flex-direction: column;
  /* The room that it leaves at the bottom keeps the skip prompt in view. */
  max-height: calc(100vh - 12px - var(--cradl-inspector-clearance, 72px));
  overflow: hidden;
  border: 1px solid #323b6b;
  border-radius: 10px;
  background: #0d122bf5;
  color: #e9e4d8;
  color-scheme: dark;
  font: 12px/1.4 system-ui, sans-serif;
  font-variant-numeric: tabular-nums;
  overflow-wrap: anywhere;
}
header, footer { display: flex; align-items: center; gap: 8px; padding: 8px 12px; background: #171e3f; }
h2 { flex: none; color: var(--teal); font-size: 12px; letter-spacing: 0.14em; }
h3 { font-size: 12px; }
header .quiet { flex: 1; }
.body { overflow-y: auto; scrollbar-width: thin; }
section { padding: 8px 12px; border-top: 1px solid var(--line); }
section:empty, ul:empty, .notice:empty { display: none; }
.heading { display: flex; align-items: baseline; justify-content: space-between; gap: 8px; }
.heading > span { flex: none; }
.quiet, small, th { color: var(--quiet); }
small { display: block; font-size: 10.5px; }
ul { margin-top: 4px; padding-left: 14px; color: #c5c9df; }
li::marker { color: #5a6399; }
.notice { padding: 6px 12px; background: #ffb45422; color: var(--amber); }
.problems h3, .problems li::marker { color: var(--coral); }
.problems li { white-space: pre-wrap; }

.verdict, .count, .owner { padding: 1px 8px; border-radius: 9px; background: color-mix(in srgb, currentColor 15%, transparent); }
.verdict { font-weight: 600; }
.clear { color: var(--teal); }
.partly, .host { color: var(--amber); }
.held { color: var(--coral); }
.intro, .cutscene { color: var(--violet); }

.phases { display: flex; gap: 3px; margin: 6px 0; color: var(--quiet); font-size: 10.5px; text-align: center; }
.phases span { flex: auto; padding: 2px 0; border-radius: 4px; background: #ffffff0d; }
.phases [aria-current] { background: var(--violet); color: #0d122b; font-weight: 600; }
.bar { display: block; min-width: 40px; height: 3px; border-radius: 2px; background: var(--line); }
.bar i { display: block; height: 100%; border-radius: 2px; background: var(--teal); }

table { width: 100%; margin-top: 2px; border-collapse: collapse; }
th { font-size: 10px; font-weight: 500; letter-spacing: 0.06em; text-transform: uppercase; }
th, td { padding: 2px 8px 2px 0; text-align: left; vertical-align: baseline; }
th, td:not(:has(small)) { white-space: nowrap; }
th:last-child, td:last-child { padding-right: 0; text-align: right; }

button {
  padding: 5px 10px;
  border: 1px solid #3d477e;
  border-radius: 6px;
  background: #222a55;
  color: inherit;
  font: inherit;
  cursor: pointer;
}
button:disabled { opacity: 0.45; cursor: not-allowed; }
button:enabled:hover { border-color: var(--teal); }
button:focus-visible { outline: 2px solid var(--teal); outline-offset: 1px; }
button[aria-pressed="true"] { border-color: var(--amber); background: var(--amber); color: #0d122b; }
header button { padding: 0 6px; border-color: transparent; background: none; font-size: 16px; line-height: 18px; }
footer { border-top: 1px solid var(--line); }
footer button { flex: 1; }
`
