import { addEntity, createWorld } from 'bitecs'
import { installCradl, type Load, type Loader, type Rig, type Sequence } from 'cradl'

/** Implements the loader, a sequence and a rig itself, with no `cradl/content`. */
export default function ownLoader() {
  const log: unknown[] = []
  const done = <Value>(path: string, value: Value): Load<Value> => ({
    status: 'done',
    value,
    error: undefined,
    release: () => void log.push(['released', path]),
  })
  const sequence: Sequence = {
    duration: 1,
    bindings: ['Gate'],
    cues: [{ time: 0.5, name: 'half', onSkip: 'drop' }],
    sounds: [],
    props: [],
    videos: [],
    waits: [],
    marks: [],
    fadesScreen: false,
    subtitleFiles: [],
    kept: [{ binding: 'Gate', property: 'open', value: 10 }],
    createPose() {
      let now = 0
      const subtitle = { text: 'Opening' }
      const get = (property: string) => (property === 'open' ? now * 10 : undefined)
      return {
        bindings: [{ binding: 'Gate', properties: ['open'], clip: null, clipTime: 0, get, slotOf: () => undefined }],
        camera: null,
        fade: 0,
        letterbox: 0.5,
        subtitle,
        subtitles: [subtitle],
        setMarks() {},
        keptValues: () => sequence.kept,
        sample() {},
        sampleAt({ time }) {
          now = time
        },
      }
    },
  }
  const rig: Rig = { react: (reaction) => void log.push(reaction), advance() {}, dispose() {} }
  const loader: Loader = {
    sequence: (path) => done(path, sequence),
    rig: (path) => done(path, rig),
    sound: (path) => done(path, null),
  }
  const world = createWorld()
  const cradl = installCradl(world, {
    content: {
      version: 1,
      levels: { yard: {} },
      cutscenes: { gate: { sequence: 'gate' } },
      pilots: { ana: { name: 'Ana', icon: 'ana.png', slot: 'Modifier.Pilot', visuals: 'ana' } },
    },
    loader,
    settings: { minLoadingSeconds: 0, maxTickSeconds: 0.25 },
  })
  const [pawn, gate] = [addEntity(world), addEntity(world)]
  cradl.arrive('yard', { via: 'direct' })
  cradl.setPilot('ana')
  cradl.possess(pawn)
  cradl.markVisualsApplied(pawn)
  cradl.bind(gate, 'Gate')
  for (let frame = 0; frame < 20; frame++) {
    if (frame === 5) cradl.play('gate')
    if (frame === 17) cradl.reportDamage(3)
    cradl.tick(0.25)
    cradl.acknowledgeCapture(cradl.preview.revision)
    log.push([cradl.overrideOf(gate)?.get('open'), cradl.screen.letterbox, cradl.screen.subtitle, [...cradl.events]])
  }
  cradl.dispose()
  return log
}
