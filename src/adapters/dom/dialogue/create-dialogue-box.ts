import type { Dialogue } from '../../../components/conversation.js'
import type { CradlCore } from '../../../cradl.js'
import type { ConversationsApi } from '../../../systems/conversation/api.js'
import { make, mountLayer, setShown } from '../layer.js'
import { createAnnouncer } from './announcer.js'
import { createBacklog } from './backlog.js'
import { createChoices } from './choices.js'
import { DIALOGUE_CSS } from './dialogue-css.js'
import { holdsFocus, makeTag, onPress, setAttribute } from './elements.js'
import { createLine } from './line.js'
import { createPortraitFrame, type LivePortrait } from './portrait.js'
import type { DialogueSource } from './source.js'
import { type DialogueText, directionOf, ENGLISH } from './text.js'
import { createToolbar } from './toolbar.js'

export interface DialogueBoxOptions {
  /** Draws portraits that are rigs or sprite sheets. Without it, only plain pictures are shown. */
  readonly portrait?: LivePortrait
  /** False leaves out the buttons for auto-advance, the backlog and skipping. */
  readonly toolbar?: boolean
  /** False leaves background lines to the host. */
  readonly background?: boolean
  /** The box's own words, or those of each language. What it leaves out is English. */
  readonly text?: Partial<DialogueText> | ((language: string | null) => Partial<DialogueText> | undefined)
}

export interface DialogueBox {
  /** It can be open only while a foreground line shows. */
  backlogOpen: boolean
  /** Brings the box into line with the install. Call it after every tick. */
  sync(): void
  /** Removes its elements and styles. Disposing of the install does this too. */
  dispose(): void
}

/** Lays a dialogue box over the element, or over its parent if it is a canvas. */
export function createDialogueBox<HostActor>(
  install: CradlCore<HostActor> & ConversationsApi,
  element: HTMLElement,
  options: DialogueBoxOptions = {},
): DialogueBox {
  const cradl = install as DialogueSource
  if (cradl.disposed) throw new Error('createDialogueBox was given an install that has been disposed.')
  if (!cradl.advance) throw new TypeError('createDialogueBox needs conversations: call cradl.use(conversations(ink)).')
  const mounted = new AbortController()
  const layer = mountLayer(element, 'cradl-dialogue-layer', DIALOGUE_CSS, mounted.signal)
  // The box acts on its own clicks and taps, so the game must not see them too.
  layer.toggleAttribute('data-cradl-ignore')
  const root = make('cradl-dialogue', layer)
  root.role = 'region'
  const syncChoices = createChoices(cradl, root)
  const panel = make('cradl-dialogue-panel', root)
  const syncPortrait = createPortraitFrame(cradl, panel, options.portrait)
  const syncLine = createLine(panel)
  const mark = makeTag('button', 'cradl-dialogue-next', panel)
  mark.type = 'button'
  const backlog = createBacklog(cradl, layer)
  const syncToolbar = options.toolbar === false ? null : createToolbar(cradl, root, backlog.open)
  layer.toggleAttribute('data-toolbar', syncToolbar !== null)
  const announce = createAnnouncer(layer)
  let text = ENGLISH
  let language: string | null | undefined
  let directedBy: string | undefined
  let focusedBefore: EventTarget | null = null
  let hadFocus = false

  onPress(
    panel,
    () => cradl.dialogue?.line,
    () => cradl.advance(),
  )
  layer.addEventListener('focusin', ({ relatedTarget }) => {
    if (!layer.contains(relatedTarget as Node | null)) focusedBefore = relatedTarget
    hadFocus = true
  })

  function onAction({ action }: { readonly action: string }): void {
    if (!cradl.dialogue || cradl.dialogue.background) return
    if (!backlog.isOpen) {
      if (action === 'backlog') backlog.open()
    } else if (action === 'previousChoice' || action === 'nextChoice') backlog.scroll(action === 'nextChoice' ? 1 : -1)
    else if (action === 'backlog' || action === 'confirm' || action === 'skipConversation') backlog.close()
  }

  function show(dialogue: Dialogue): void {
    const words = dialogue.text || (dialogue.choices[0] ?? '')
    if (words !== directedBy) layer.dir = directionOf(words) ?? layer.dir
    directedBy = words
    // It picks the glyphs and line breaks of CJK text, and a screen reader's voice.
    setAttribute(layer, 'lang', cradl.player.language)
    setAttribute(root, 'aria-label', text.dialogue)
    setAttribute(root, 'data-speaker', dialogue.speaker)
    setAttribute(root, 'data-background', dialogue.background ? '' : null)
    // Under a host's menu, clicks rest as keys do.
    const held = dialogue.playback.foreground && cradl.input.context !== dialogue.playback.tag
    setAttribute(root, 'inert', held ? '' : null)
    setShown(panel, dialogue.text !== '')
    syncLine(dialogue)
    syncChoices(dialogue, text)
    syncToolbar?.(dialogue, text)
    setShown(mark, !dialogue.background && dialogue.choices.length === 0)
    setAttribute(mark, 'aria-label', text.next)
    setAttribute(mark, 'data-waiting', dialogue.complete ? '' : null)
  }

  /** A game that hears keys on its own element would go deaf when the focused part of the box goes away. */
  function returnFocus(): void {
    if (!hadFocus) return
    const active = (layer.getRootNode() as Document | ShadowRoot).activeElement as HTMLElement | null
    if (holdsFocus(layer) && active?.offsetParent) return
    hadFocus = false
    if (holdsFocus(layer)) active?.blur()
    if (document.activeElement === document.body && focusedBefore instanceof HTMLElement)
      focusedBefore.focus({ preventScroll: true })
  }

  const box: DialogueBox = {
    get backlogOpen() {
      return backlog.isOpen
    },
    set backlogOpen(open) {
      if (open) backlog.open()
      else backlog.close()
    },
    sync() {
      if (mounted.signal.aborted) return
      if (language !== cradl.player.language) {
        language = cradl.player.language
        text = { ...ENGLISH, ...(typeof options.text === 'function' ? options.text(language) : options.text) }
      }
      const hidden = cradl.screen.loading || (cradl.dialogue?.background && options.background === false)
      const dialogue = hidden ? null : cradl.dialogue
      backlog.sync(dialogue, text)
      setShown(root, dialogue !== null && !backlog.isOpen)
      setAttribute(layer, 'data-foreground', dialogue && !dialogue.background ? '' : null)
      syncPortrait(backlog.isOpen ? null : dialogue)
      if (dialogue) show(dialogue)
      announce(dialogue, text)
      returnFocus()
    },
    dispose() {
      if (mounted.signal.aborted) return
      forget()
      stopListening()
      backlog.close()
      syncPortrait(null)
      mounted.abort()
    },
  }
  const stopListening = cradl.on('action', onAction)
  const forget = cradl.onDispose(box.dispose)
  box.sync()
  return box
}
