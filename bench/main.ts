import { spawnSync } from 'node:child_process'

// The headless benchmarks. Each runs whatever the others gave, so that one miss hides nothing.
const missed = ['sequence', 'walkers', 'tick', 'save', 'scenes', 'load', 'size'].filter((name) => {
  console.log(`\n== bench:${name}`)
  return spawnSync(`npm run -s bench:${name}`, { shell: true, stdio: 'inherit' }).status !== 0
})
console.log(
  missed.length > 0
    ? `\nA check failed in: ${missed.join(', ')}`
    : '\nEvery check passed. A figure marked "short" is within its limit, and not its target.',
)
process.exitCode = missed.length > 0 ? 1 : 0
