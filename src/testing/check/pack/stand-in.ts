import { resolvePath } from '../../../assets/paths.js'
import type { StoryHost, StoryScript } from '../../../assets/story/port.js'
import { conversations, createCradl, type Load, scripts } from '../../../index.js'
import { createScriptedLoader } from '../../scripted-loader.js'
import type { Did, Subject } from '../game.js'
import { UNBOUND } from '../play.js'
import { scenesIn } from '../scenes.js'
import type { OpenPack } from './open.js'

const PAWN = 'pawn'
const ORIGIN = { x: 0, y: 0 }

/** A game that has every actor, and in which every command is done at once and a function with no fallback gives 0. */
export function standInFor(pack: OpenPack): Subject {
  const { content, sequences, actors, scriptsPlayed, readText, engine } = pack
  return {
    standsIn: true,
    readText,
    scenes: scenesIn(content).map(({ id }) => id),
    stateOf: () => null,
    boot(_state, did) {
      const loader = Object.assign(createScriptedLoader(), {
        sequence: (path: string) => sequences.get(resolvePath('', path)),
        story: (path: string) => withFunctions(pack, resolvePath('', path), did),
      })
      const cradl = createCradl({ content, loader, poseOf: () => ORIGIN }).use(conversations(engine))
      cradl.possess(PAWN)
      for (const name of actors) cradl.bind({ name }, name)
      for (const name of content.commands ?? []) cradl.command(name, () => {})
      for (const id of scriptsPlayed) cradl.use(scripts).define(id, function* () {})
      cradl.on('problem', ({ message }) => {
        const [, name] = message.match(UNBOUND) ?? []
        if (name) actors.add(name)
      })
      return cradl
    },
  }
}

/** Binding them through `cradl.story` would start every story of the pack, in every play. */
function withFunctions({ stories, charts }: OpenPack, path: string, did: Did): Load<StoryScript> | undefined {
  const load = stories.get(path)
  const script = load?.value
  if (!script) return load
  const standIn =
    (name: string) =>
    (...args: unknown[]) => {
      did(`the call ${name}(${args.map((value) => JSON.stringify(value)).join(', ')})`, `${name}()`)
      return 0
    }
  const functionOf: StoryHost['functionOf'] = (name) =>
    charts.get(path)?.needs.includes(name) ? standIn(name) : undefined
  return { ...load, value: { ...script, createStory: (host) => script.createStory({ ...host, functionOf }) } }
}
