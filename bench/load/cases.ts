/** The text of a sequence with so many keys, on 100 tracks, with times and values as an editor would round them. */
function sequenceOf(keys: number): string {
  const perTrack = keys / 100
  const tracks = Array.from({ length: 100 }, (_, track) => ({
    binding: `Actor${track}`,
    property: 'x',
    keys: Array.from({ length: perTrack }, (_, key) => ({
      time: key / 20,
      value: Math.round(Math.sin(track + key) * 50_000) / 100,
      ...(key % 4 === 0 && { ease: 'ease-in-out' }),
    })),
  }))
  return JSON.stringify({ version: 1, duration: perTrack / 20, tracks })
}

export const PAST_A_LIMIT: Readonly<Record<string, () => string>> = {
  '16 MB of small numbers': () => `{"version":1,"duration":1,"tracks":[${'1,'.repeat(8_380_000)}1]}`,
  '400,000 keys': () => sequenceOf(400_000),
}

export const largestLegal = (): string => sequenceOf(249_000)
