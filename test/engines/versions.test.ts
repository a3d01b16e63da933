import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { peerDependencies } from '../../package.json'
import { VERSIONS } from '../browser/engines/versions.ts'

it.each(['phaser', 'pixi', 'three'])('runs the contract against the oldest %s that the package claims', (engine) => {
  const [, folder] = VERSIONS.find(([name]) => name === engine)
  const { name, version } = JSON.parse(readFileSync(`node_modules/${folder}/package.json`, 'utf8'))
  expect(version).toBe(peerDependencies[name].match(/[\d.]+/)[0])
})
