import { signal } from '@preact/signals'
import type { JSX } from 'preact'
import { useLayoutEffect } from 'preact/hooks'
import { TEXT_FILE } from '../../../adapters/node/edit/protocol.js'
import { addRig } from '../commands/create.js'
import { deleteFile, renameFile } from '../commands/files.js'
import { chooseFiles } from '../commands/import.js'
import { isPlaceable, placeFile, useAsBackdrop } from '../commands/place.js'
import { fileName, folderOf } from '../sequence/file-names.js'
import { FileMarks } from '../shell/sidebar.js'
import { type FileKind, kindOfFile, knotsOf, openAllFiles, rigSourceOf } from '../state/catalog.js'
import { attempt } from '../state/notices.js'
import { files, mediaUrl } from '../state/pack.js'
import { usersOf } from '../state/references.js'
import { remembered } from '../state/remembered.js'
import { chosenFile, level, sequence, sequencePath, showText } from '../state/view.js'
import { Button, Entry, SearchBox, Section } from '../ui/controls.js'
import { Thumbnail } from './thumbnail.js'

const KINDS: Readonly<Record<Exclude<FileKind, 'pack'>, string>> = {
  picture: 'Pictures',
  sheet: 'Sprite sheets',
  rig: 'Rigs',
  sound: 'Sounds',
  video: 'Videos',
  subtitles: 'Subtitles',
  story: 'Stories',
  sequence: 'Sequences',
  language: 'Languages',
}
/** Each card loads its file, so a large pack is shown a part at a time. */
const CARDS_AT_ONCE = 60

const shownKind = remembered<FileKind | null>('fileKind', null)
const filter = signal('')
const limit = signal(CARDS_AT_ONCE)

function Names({ title, names }: { title: string; names: readonly string[] }): JSX.Element | null {
  if (names.length === 0) return null
  return (
    <>
      <h3>{title}</h3>
      <p class="names">{names.join(', ')}</p>
    </>
  )
}

function FileDetails({ path }: { path: string }): JSX.Element {
  const [kind, isText, users] = [kindOfFile(path), TEXT_FILE.test(path), usersOf(path)]
  const { sheet, data } = (isText && rigSourceOf(path)) || {}
  const tools = (
    <>
      {isText && <Button icon="rename" label="Rename the file" onClick={() => attempt(renameFile(path))} />}
      <Button icon="trash" label="Delete the file" onClick={() => attempt(deleteFile(path))} />
    </>
  )
  return (
    <Section title={fileName(path)} tools={tools}>
      {/* biome-ignore lint/a11y/useMediaCaption: it is the user's own file. */}
      {kind === 'video' ? <video src={mediaUrl(path)} controls /> : <Thumbnail path={path} />}
      {/* biome-ignore lint/a11y/useMediaCaption: it is the user's own file. */}
      {kind === 'sound' && <audio src={mediaUrl(path)} controls preload="metadata" />}
      {isPlaceable(path) && (
        <Button
          class="primary"
          label={sequence.value ? 'Add to the timeline' : 'Make it a cutscene'}
          tip={sequencePath.value}
          onClick={() => attempt(placeFile(path))}
        />
      )}
      {(kind === 'picture' || kind === 'sheet') && (
        <Button label="Make a rig of it" onClick={() => attempt(addRig(path))} />
      )}
      {kind === 'picture' && level.id.value !== null && (
        <Button label={`Use as the backdrop of ${level.id.value}`} onClick={() => useAsBackdrop(path)} />
      )}
      {isText && <Button label="Edit its text" onClick={() => showText(path)} />}
      <Names
        title="Clips"
        names={[...(sheet?.clips.map(({ name }) => name) ?? []), ...Object.keys(data?.clips ?? {})]}
      />
      <Names title="Knots" names={kind === 'story' ? knotsOf(path) : []} />
      <Names title="Named by" names={users.length > 0 ? users : ['No file of the pack']} />
    </Section>
  )
}

/** Every file of the pack that the runtime can use. */
export function FilesPage(): JSX.Element {
  useLayoutEffect(() => attempt(openAllFiles()), [])
  const known = files.value.filter((path) => Object.hasOwn(KINDS, kindOfFile(path) ?? ''))
  const ofKind = (kind: string | null): string[] => known.filter((path) => kind === null || kindOfFile(path) === kind)
  const shown = ofKind(shownKind.value).filter((path) => path.toLowerCase().includes(filter.value.toLowerCase()))
  const chosen = known.find((path) => path === chosenFile.value)
  return (
    <main class="page files">
      <nav class="sidebar" aria-label="Kinds">
        <Section title="Show">
          {([[null, 'Everything'], ...Object.entries(KINDS)] as [FileKind | null, string][]).map(([kind, label]) => (
            <Entry key={label} chosen={shownKind.value === kind} onClick={() => (shownKind.value = kind)}>
              <span>{label}</span>
              <small>{ofKind(kind).length}</small>
            </Entry>
          ))}
        </Section>
      </nav>
      <section class="browser" aria-label="Files">
        <div class="toolbar">
          <div class="cluster">
            <Button
              class="accent"
              icon="import"
              worded
              label="Bring in files…"
              tip="Or drop them anywhere"
              onClick={chooseFiles}
            />
            <Button icon="prop" worded label="Make a rig…" onClick={() => attempt(addRig())} />
          </div>
          <SearchBox label="Find a file" state={filter} />
        </div>
        <div class="cards">
          {shown.slice(0, limit.value).map((path) => (
            <button
              key={path}
              type="button"
              class="file-card"
              aria-label={path}
              title={path}
              aria-pressed={path === chosen}
              onClick={() => (chosenFile.value = path)}
              onDblClick={() => attempt(placeFile(path))}
            >
              <Thumbnail path={path} />
              <span>
                <span>{fileName(path)}</span>
                <FileMarks path={path} />
              </span>
              <small>{[kindOfFile(path), folderOf(path)].filter(Boolean).join(' · ')}</small>
            </button>
          ))}
          {shown.length > limit.value && (
            <Button label={`Show more of ${shown.length}`} onClick={() => (limit.value += CARDS_AT_ONCE)} />
          )}
          {shown.length === 0 && <p class="hint">Nothing here yet. Drop files to bring them in.</p>}
        </div>
      </section>
      <aside class="details" aria-label="Details">
        {chosen ? (
          <FileDetails key={chosen} path={chosen} />
        ) : (
          <p class="hint">Choose a file to see it. Double-click adds it to the timeline.</p>
        )}
      </aside>
    </main>
  )
}
