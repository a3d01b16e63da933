/** A Theatre.js keyframe with the Studio's default handles. */
export function frame(position, value, rest = {}) {
  return {
    id: `key${position}`,
    position,
    value,
    connectedRight: true,
    handles: [0.5, 1, 0.5, 0],
    type: 'bezier',
    ...rest,
  }
}

/** Each track is `[object, prop path, keyframes]`. */
export function sheet(tracks, length = 10, byObject = {}) {
  const tracksByObject = Object.create(null)
  tracks.forEach(([object, path, keyframes], index) => {
    tracksByObject[object] ??= { trackData: {}, trackIdByPropPath: {} }
    tracksByObject[object].trackData[`track${index}`] = { type: 'BasicKeyframedTrack', keyframes }
    tracksByObject[object].trackIdByPropPath[JSON.stringify(path)] = `track${index}`
  })
  return {
    staticOverrides: { byObject },
    sequence: { type: 'PositionalSequence', subUnitsPerUnit: 30, length, tracksByObject },
  }
}

export function state(sheetsById) {
  return JSON.stringify({ sheetsById, definitionVersion: '0.4.0', revisionHistory: [] })
}
