import type { JSX } from 'preact'
import { useLayoutEffect, useRef } from 'preact/hooks'
import type { RigSource } from '../../../assets/rig/source.js'
import { type FileKind, kindOfFile, rigSourceOf } from '../state/catalog.js'
import { documentAt, mediaRevision, mediaUrl } from '../state/pack.js'
import { subtitlesOf } from '../state/subtitles.js'
import { Icon, type IconName } from '../ui/icon.js'
import { videoOf, waveformOf } from './media.js'
import { paintRig } from './paint-rig.js'

const [WIDTH, HEIGHT] = [288, 184]
const ICONS: Partial<Record<FileKind, IconName>> = {
  sequence: 'sequences',
  pack: 'level',
  language: 'language',
  sound: 'sounds',
  rig: 'prop',
}

function Picture({ source }: { source: RigSource }): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null)
  useLayoutEffect(() => {
    const painting = new AbortController()
    // Validation reports a picture that cannot be read.
    paintRig(canvas.current as HTMLCanvasElement, source, painting.signal).catch(() => {})
    return () => painting.abort()
  }, [JSON.stringify(source), mediaRevision.value])
  return <canvas ref={canvas} width={WIDTH} height={HEIGHT} />
}

function Preview({ path }: { path: string }): JSX.Element {
  const kind = kindOfFile(path)
  const source = kind === 'picture' || kind === 'sheet' || kind === 'rig' ? rigSourceOf(path) : undefined
  if (source) return <Picture source={source} />
  const hasPicture = kind === 'video' ? videoOf(path)?.hasPicture : undefined
  if (hasPicture) return <video src={`${mediaUrl(path)}#t=0.1`} preload="metadata" muted />
  const wave = kind === 'sound' || hasPicture === false ? waveformOf(path) : undefined
  if (wave) {
    return (
      <svg class="waveform" viewBox={wave.viewBox} preserveAspectRatio="none" aria-hidden="true">
        <path d={wave.outline} />
      </svg>
    )
  }
  if (kind === 'subtitles')
    return (
      <pre>
        {subtitlesOf(path)
          .slice(0, 6)
          .map(({ text }) => `${text}\n`)}
      </pre>
    )
  if (/\.ink$/i.test(path))
    return (
      <pre>
        {documentAt(path)
          ?.text.value?.slice(0, 2000)
          .replace(/^\s*(\/\/.*)?\n/gm, '')}
      </pre>
    )
  return <Icon name={(kind && ICONS[kind]) ?? 'text'} />
}

export function Thumbnail({ path }: { path: string }): JSX.Element {
  return (
    <div class="thumbnail" aria-hidden="true">
      <Preview path={path} />
    </div>
  )
}
