const WORDS = `the tide lamp harbour gate north rope signal we you will not never before after storm keeper boat light
  old small cold wait carry bring find under over beyond morning tonight stone bell road home and but with`.split(/\s+/)

/** A branching story of at least so many spoken words. Every knot leads to the next, so its last line is far from its start. */
export function longStory(words: number): string {
  let spoken = 0
  function sentence(length: number): string {
    const picked = Array.from({ length }, () => WORDS[((++spoken) ** 2 % 9973) % WORDS.length])
    return `${picked.join(' ')}.`
  }
  const lines = ['VAR trust = 0']
  let knots = 0
  for (; spoken < words; knots++) {
    lines.push(`== part${knots} ==`, `>>> walk Tug to ${(knots % 7) * 40},0`, `Tug: Part ${knots}, ${sentence(12)}`)
    for (let fork = 0; fork < 2; fork++) {
      lines.push(sentence(18), `Tug: ${sentence(14)} {trust > ${knots}:${sentence(4)}|${sentence(4)}}`)
      for (const change of [1, 0, -1])
        lines.push(`+ [${sentence(4)}]`, `  ~ trust += ${change}`, `  Tug: ${sentence(14)}`, `  ${sentence(10)}`)
      lines.push(`- ${sentence(10)}`)
    }
    lines.push(`-> part${knots + 1}`, '')
  }
  lines.push(`== part${knots} ==`, 'Tug: The last line.', '-> END', '')
  return lines.join('\n')
}
