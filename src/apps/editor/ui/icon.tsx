import type { JSX } from 'preact'

/** Strokes on a 16 × 16 grid. */
const ICONS = {
  play: 'M5 3v10l8-5z',
  pause: 'M4.5 3h2v10h-2zM9.5 3h2v10h-2z',
  stop: 'M4 4h8v8H4z',
  start: 'M4 3v10M12.5 3.5v9L6 8z',
  end: 'M12 3v10M3.5 3.5v9L10 8z',
  skip: 'M2.5 4v8L8 8zM8.5 4v8L14 8z',
  loop: 'M2.5 8V7a3 3 0 0 1 3-3H13l-2-2M13.5 8v1a3 3 0 0 1-3 3H3l2 2',
  undo: 'M5.5 3 2.5 6l3 3M3 6h7a3.5 3.5 0 0 1 0 7H7',
  redo: 'm10.5 3 3 3-3 3M13 6H6a3.5 3.5 0 0 0 0 7h3',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  fit: 'M2 3v10M14 3v10M4.5 8h7M6 6 4.5 8 6 10M10 6l1.5 2L10 10',
  magnet: 'M3 2.5h3V8a2 2 0 0 0 4 0V2.5h3V8A5 5 0 0 1 3 8zM3 5h3M10 5h3',
  trash: 'M2.5 4h11M6 4V2.5h4V4M4 4l.6 9.5h6.8L12 4M6.7 7v4M9.3 7v4',
  copy: 'M6 6h7.5v7.5H6zM10 3.5v-1H2.5V10h1',
  key: 'm8 3 5 5-5 5-5-5z',
  chevron: 'm6 4 4 4-4 4',
  check: 'm3 8.5 3.2 3L13 4.5',
  warning: 'M8 2.2 14.3 13.3H1.7zM8 6.5v3M8 11.4v.1',
  help: 'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M6.2 6.3C6.4 4 10 4.2 9.8 6.4 9.7 7.7 8 7.6 8 9.2M8 11.3v.1',
  camera: 'M1.8 4.5h8.7v7H1.8zM10.5 7l3.7-2v6l-3.7-2',
  ship: 'm2.5 2.5 11.5 5.5-11.5 5.5L5 8z',
  prop: 'M8 1.8 13.5 5v6L8 14.2 2.5 11V5zM2.5 5 8 8l5.5-3M8 8v6.2',
  level: 'M8 14s4.5-4.2 4.5-7.5a4.5 4.5 0 0 0-9 0C3.5 9.8 8 14 8 14M8 5.5a1 1 0 1 0 0 2 1 1 0 0 0 0-2',
  screen: 'M2 3h12v10H2zM2 5.5h12M2 10.5h12',
  shots: 'M2 6.5h12v7H2zM2 6.5 13.4 3.8 13 2 1.6 4.7zM5 4l1.6 1.4M9 3l1.6 1.4',
  subtitles: 'M2 3h12v8H7l-3 2.5V11H2zM5 6h6M5 8.3h3.5',
  cues: 'M4 14V2.5h8.5L10.5 5.5l2 3H4',
  sounds: 'M2.5 6H5l3.5-3v10L5 10H2.5zM11 6a3 3 0 0 1 0 4M12.8 4a6 6 0 0 1 0 8',
  muted: 'M2.5 6H5l3.5-3v10L5 10H2.5zM11 6.3l3.4 3.4M14.4 6.3 11 9.7',
  sequences: 'M2 3h12v10H2zM5 3v10M11 3v10M2 8h3M11 8h3',
  tracks: 'M2 12.5C8 12.5 8 3.5 14 3.5',
  paths: 'M2.5 13c9 0 0-10 11-10M11.5 1.5l2 1.5-2 1.7',
  clips: 'M2 4h12v8H2zM6.8 6.3v3.4L9.8 8z',
  waits: 'M4 2h8M4 14h8M5 2c0 4 6 8 6 12M11 2c0 4-6 8-6 12',
  videos: 'M2 3h12v10H2zM6.5 5.8v4.4L10.3 8z',
  import: 'M8 2v8M5 7l3 3 3-3M2.5 11v2.5h11V11',
  rename: 'M2.5 13.5 3 10.5l7.5-8 3 3-8 7.5zM9 4l3 3',
  speaker: 'M8 2.5a2.7 2.7 0 1 0 0 5.4 2.7 2.7 0 0 0 0-5.4M2.8 13.5c.5-4.6 9.9-4.6 10.4 0z',
  language:
    'M8 1.8a6.2 6.2 0 1 0 0 12.4A6.2 6.2 0 0 0 8 1.8M1.8 8h12.4M8 1.8c-3.5 3.5-3.5 8.9 0 12.4 3.5-3.5 3.5-8.9 0-12.4',
  picture: 'M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 5.8h.1',
  text: 'm5.5 4.5-3.5 3.5 3.5 3.5M10.5 4.5 14 8l-3.5 3.5',
  pad: 'M4.5 4.5h7a3 3 0 0 1 3 3v2.5a2 2 0 0 1-3.6 1.2L10 10H6l-.9 1.2A2 2 0 0 1 1.5 10V7.5a3 3 0 0 1 3-3M4 7.3h2M11 7.3h.1',
} as const

export type IconName = keyof typeof ICONS

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" aria-hidden="true">
      <path d={ICONS[name]} />
    </svg>
  )
}
