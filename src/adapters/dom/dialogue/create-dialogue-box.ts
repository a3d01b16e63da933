import type { Dialogue } from '../../../components/conversation.js'
import type { CradlCore } from '../../../cradl.js'
import type { ConversationsApi } from '../../../systems/story/api.js'
import { createKeyed } from '../keyed.js'
import { make, mountLayer, setAttribute, setShown } from '../layer.js'
import { createWords, type WordsOption } from '../words.js'
import { createAnnouncer } from './announcer.js'
import { createBacklog } from './backlog.js'
import { createChoices } from './choices.js'
import { DIALOGUE_CSS } from './dialogue-css.js'
import { holdsFocus, isUnderMenu } from './elements.js'
import { createLine } from './line.js'
import { createPortraitFrame, type LivePortrait } from './portrait.js'
import type { DialogueSkin } from './skin.js'
import type { DialogueSource, SpeechBubbles } from './source.js'
import { type DialogueText, directionOf, ENGLISH } from './text.js'
import { createToolbar } from './toolbar.js'

/** More background lines than this would bury the game, so the oldest give way. */
const MOST_PANELS = 4

export interface DialogueBoxOptions {
  /** Draws portraits that are rigs or sprite sheets. Without it, only plain pictures are shown. */
  readonly portrait?: LivePortrait
  /** From `speechBubbles(project)`. Without it, a line that asks for a bubble shows in the box. */
  readonly bubbles?: SpeechBubbles
  /** From `dialogueSkin(…)`: the game's own nine-slice art and pixel font. */
  readonly skin?: DialogueSkin
  /** False leaves out the buttons for auto-advance, the backlog and skipping. */
  readonly toolbar?: boolean
  /** False leaves background lines to the game. */
  readonly background?: boolean
  /** The box's own words, or those of each language. What it leaves out is English. */
  readonly text?: WordsOption<DialogueText>
}

export interface DialogueBox {
  /** It can be open only while a foreground line shows. */
  backlogOpen: boolean
  /** Brings the box into line with the instance. Call it after every tick. */
  sync(): void
  /** Removes its elements and styles. Disposing of the instance does this too. */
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
  for (const [name, maker] of [
    ['bubbles', 'speechBubbles'],
    ['skin', 'dialogueSkin'],
  ] as const) {
    if (options[name] && !options[name].mount)
      throw new TypeError(`The option ${name} takes the result of ${maker}(…).`)
  }
  const css = [DIALOGUE_CSS, options.bubbles?.css, options.skin?.css].join('')
  const layer = mountLayer(element, 'cradl-dialogue-layer', css, mounted.signal)
  // The box acts on its own clicks and taps, so the game must not see them too.
  layer.toggleAttribute('data-cradl-ignore')
  const syncSkin = options.skin?.mount(layer)
  const bubbles = options.bubbles?.mount(cradl, layer)
  const root = make('cradl-dialogue', layer)
  root.role = 'region'
  const syncChoices = createChoices(cradl, root)
  const panel = createPanel(options.portrait)
  const laterPanels = createKeyed(createPanel)
  const backlog = createBacklog(cradl, layer)
  const syncToolbar = options.toolbar === false ? null : createToolbar(cradl, root, backlog.open)
  layer.toggleAttribute('data-toolbar', syncToolbar !== null)
  const announce = createAnnouncer(layer)
  const words = createWords(cradl, ENGLISH, options.text)
  let directedBy: string | undefined
  let focusedBefore: EventTarget | null = null
  let hadFocus = false

  layer.addEventListener('focusin', ({ relatedTarget }) => {
    if (!layer.contains(relatedTarget as Node | null)) focusedBefore = relatedTarget
    hadFocus = true
  })

  function createPanel(live?: LivePortrait) {
    const element = make('cradl-dialogue-panel', root)
    const syncPortrait = createPortraitFrame(cradl, element, live)
    const syncLine = createLine(cradl, element)
    const sync = (dialogue: Dialogue | null): void => {
      setShown(element, Boolean(dialogue?.text))
      syncPortrait(dialogue)
      if (dialogue) syncLine(dialogue, words())
    }
    return { element, sync }
  }

  function onAction({ action }: { readonly action: string }): void {
    if (!cradl.dialogue || cradl.dialogue.background) return
    if (!backlog.isOpen) {
      if (action === 'backlog') backlog.open()
    } else if (action === 'previousChoice' || action === 'nextChoice') backlog.scroll(action === 'nextChoice' ? 1 : -1)
    else if (action === 'backlog' || action === 'confirm' || action === 'skipConversation') backlog.close()
  }

  /** Shows a foreground line alone, or else the background ones, the oldest at the top. Returns all that show. */
  function show(dialogues: readonly Dialogue[], text: DialogueText): Dialogue[] {
    const [front] = dialogues
    const bubbled = bubbles?.take(dialogues, text) ?? []
    const foreground = front && !front.background ? [front] : undefined
    const boxed = (foreground ?? dialogues)
      .filter((one) => !bubbled.includes(one))
      .slice(0, MOST_PANELS)
      .reverse()
    const lead = boxed[0] ?? foreground?.[0]
    setShown(root, lead !== undefined)
    if (lead) frame(lead, text)
    panel.sync(boxed[0] ?? null)
    for (const dialogue of boxed.slice(1)) laterPanels.use(dialogue.playback).sync(dialogue)
    laterPanels.sweep()
    // Last, since they get the room that the rest leaves.
    if (lead) syncChoices(boxed[0] ?? { ...lead, choices: [] }, text)
    if (front) syncSkin?.()
    bubbles?.place()
    return [...boxed, ...bubbled]
  }

  function frame(dialogue: Dialogue, text: DialogueText): void {
    const said = dialogue.text || (dialogue.choices[0] ?? '')
    if (said !== directedBy) layer.dir = directionOf(said) ?? layer.dir
    directedBy = said
    setAttribute(root, 'aria-label', text.dialogue)
    setAttribute(root, 'data-speaker', dialogue.speaker)
    setAttribute(root, 'data-background', dialogue.background ? '' : null)
    setAttribute(root, 'inert', isUnderMenu(cradl, dialogue) ? '' : null)
    syncToolbar?.(dialogue, text)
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
      const text = words()
      const all = cradl.screen.loading ? [] : cradl.dialogues
      const dialogues = options.background === false ? all.filter(({ background }) => !background) : all
      const front = dialogues.at(0) ?? null
      backlog.sync(front, text)
      setAttribute(layer, 'data-foreground', front && !front.background ? '' : null)
      // It picks the glyphs and line breaks of CJK text, and a screen reader's voice.
      setAttribute(layer, 'lang', cradl.player.language)
      const shown = show(backlog.isOpen ? [] : dialogues, text)
      if (backlog.isOpen) syncSkin?.()
      else announce(shown, text)
      returnFocus()
    },
    dispose() {
      if (mounted.signal.aborted) return
      forget()
      stopListening()
      backlog.close()
      panel.sync(null)
      mounted.abort()
    },
  }
  const stopListening = cradl.on('action', onAction)
  const forget = cradl.onDispose(box.dispose)
  box.sync()
  return box
}
