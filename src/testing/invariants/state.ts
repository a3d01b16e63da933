import { Tags, tagCovers } from '../../common/tags.js'
import { AmbienceSource } from '../../components/ambience.js'
import { Binding, Cast, Override, Pawn } from '../../components/cast.js'
import { AmbienceSuppression, FeedBlock, InputSuppression } from '../../components/holds.js'
import { Owned } from '../../components/owned.js'
import { Aside, Hurried, PlaybackRequest, PlaybackState } from '../../components/playback.js'
import { Actor, Foreground, IntroPlayback, QueuedCutscene } from '../../components/playback-view.js'
import { PreviewReadiness, PreviewScene } from '../../components/preview.js'
import type { Core } from '../../systems/core.js'
import { hasStarted } from '../../systems/scene/state.js'
import { Ticket } from '../../systems/scene/ticket.js'

function isStaged({ ecs }: Core, scene: number): boolean {
  const state = ecs.get(scene, PlaybackState)
  return state !== undefined && state.phase !== 'waiting' && state.phase !== 'loading' && state.outcome === null
}

/** The scenes that have begun, and that somebody may watch. */
function begun({ ecs }: Core): Ticket[] {
  const scenes = ecs
    .query(PlaybackState)
    .filter(({ entity }) => !ecs.has(entity, QueuedCutscene) && ![Hurried, Aside].some((away) => ecs.has(entity, away)))
  return scenes.map(({ entity }) => ecs.of(entity, Ticket))
}

/** What must hold of the state on every tick, once the systems have run. Each is named by what it promises. */
export const STATE_INVARIANTS: Readonly<Record<string, (core: Core) => boolean>> = {
  'the pawn is hidden only while a proxy stands in, and never shown beside it': ({ screen, ecs }) => {
    const proxies = ecs.query(Actor).filter((actor) => actor.binding === 'PlayerProxy').length
    return proxies <= 1 && screen.pawnVisible === (ecs.query(Pawn).length === 1 && proxies === 0)
  },

  'a parked proxy wears the active loadout': ({ ecs, player }) =>
    ecs
      .query(Actor)
      .every(
        ({ loadout, playback }) =>
          !playback.foreground || playback.phase !== 'parked' || [null, player.loadout].includes(loadout),
      ),

  'nothing of a sequence exists before it parks or after its teardown': (core) => {
    const { ecs, screen } = core
    return (
      ecs.query(Actor).every(({ playback }) => isStaged(core, playback.entity)) &&
      ecs.query(Override).every(({ layers }) => layers.every(({ scene }) => isStaged(core, scene))) &&
      (begun(core).some(({ entity }) => isStaged(core, entity)) ||
        (screen.letterbox === 0 && !screen.camera && !screen.subtitle))
    )
  },

  'an override is only on an entity that plays its binding': ({ ecs }) =>
    ecs.query(Override).every(({ entity, layers }) =>
      layers.every(({ scene, pose: { binding } }) => {
        const role = ecs.get(scene, Cast)?.roles.get(binding)
        const names = [
          ecs.get(entity, Binding)?.name,
          ecs.get(entity, Actor)?.binding,
          ecs.has(entity, Pawn) && 'Player',
        ]
        return role?.entity === entity || names.includes(binding) || (role?.alias != null && names.includes(role.alias))
      }),
    ),

  'the foreground playback, and then the later one, wins an entity': ({ ecs }) =>
    ecs.query(Override).every(({ layers }) => {
      const ranks = layers.map(({ scene }) => ecs.of(scene, PlaybackRequest).rank)
      const foreground = layers.findIndex(({ scene }) => ecs.has(scene, Foreground))
      const overForeground = layers.slice(0, Math.max(0, foreground))
      return (
        ranks.every((rank, index) => index === 0 || rank <= ranks[index - 1]) &&
        overForeground.every(
          ({ scene }) => ecs.of(scene, PlaybackRequest).kind === 'rehearsal' || ecs.of(scene, Owned).owner !== null,
        )
      )
    }),

  'there is no ambience from an arrival to the teardown of its intro': ({ ecs, settings }) =>
    !ecs
      .query(IntroPlayback)
      .some(
        ({ entity }) => !ecs.has(entity, QueuedCutscene) && ecs.of(entity, PlaybackRequest).holds.includes('ambience'),
      ) ||
    ecs
      .query(AmbienceSource)
      .every(
        ({ sounding, category, deck, whenSuppressed }) =>
          !sounding ||
          !tagCovers(Tags.Ambience, category) ||
          typeof whenSuppressed === 'object' ||
          (deck && settings.musicOutlastsTravel),
      ),

  'there is no gameplay input and no HUD until the teardown': (core) =>
    begun(core).every(
      ({ request }) =>
        !(request.foreground && core.input.context === 'gameplay') &&
        !(request.holds.includes('hud') && core.screen.hud),
    ),

  'one playback at most holds input, and none waits in line without it': (core) => {
    const holding = core.ecs.query(InputSuppression).filter(({ owner }) => owner !== 'host' && owner !== 'runtime')
    const running = begun(core).filter(({ request }) => request.foreground)
    return (
      running.length <= 1 &&
      holding.length <= running.length &&
      (running.length === 1 || core.ecs.query(QueuedCutscene).length === 0)
    )
  },

  'the player is protected under the loading screen and the foreground playback': ({ screen, ecs }) =>
    screen.protected || !(screen.loading || ecs.query(Foreground).length > 0),

  'there is no input under the loading screen, and no gameplay while dead': ({ input, screen, player }) =>
    screen.loading
      ? input.context === null && !input.system
      : input.system && (player.alive || input.context !== 'gameplay'),

  'no action is down outside its context': ({ input }) =>
    input.context === 'gameplay' ||
    (input.moveTarget === null &&
      input.actions.every((action) => action.context !== 'gameplay' || (action.value === 0 && !action.pressed))),

  'an intro plays exactly when the loading screen is down': (core) =>
    begun(core).every(({ request, state }) =>
      core.screen.loading
        ? !hasStarted(state)
        : hasStarted(state) || ((request.kind !== 'intro' || state.owed) && state.phase !== 'parked'),
    ),

  "each source's count equals its matching suppressions": ({ ecs }) =>
    ecs
      .query(AmbienceSource)
      .every(
        ({ category, suppressions, deck }) =>
          suppressions.count ===
          ecs
            .query(AmbienceSuppression)
            .filter((hold) => tagCovers(hold.category, category) && !(deck && hold.sparesDeck)).length,
      ),

  'a source that nothing suppresses sounds, and one that is suppressed only fades out': ({ ecs }) =>
    ecs
      .query(AmbienceSource)
      .every((source) =>
        source.suppressions.count === 0
          ? source.sounding
          : typeof source.whenSuppressed === 'object' || (source.fadeRate <= 0 && source.sounding === source.fade > 0),
      ),

  'the feed is blocked for exactly its reasons, death among them': ({ player, ecs }) =>
    ecs
      .query(PreviewReadiness)
      .every(
        ({ blocked }) =>
          ecs.query(FeedBlock).every((block) => blocked.includes(block.reason)) &&
          blocked.every((reason) => ecs.query(FeedBlock).some((block) => block.reason === reason)) &&
          (player.alive || blocked.includes(Tags.DeathBlock)),
      ),

  'the preview shows only the current loadout and pilot': ({ ecs, player }) =>
    ecs
      .query(PreviewScene)
      .every(
        ({ cockpit, pilot }) =>
          (!cockpit.rig || cockpit.key === player.loadout) && (!pilot.rig || pilot.key === player.pilot),
      ),

  'a hidden preview asks for no capture': ({ ecs, screen }) =>
    ecs
      .query(PreviewScene)
      .every(
        ({ entity, widgetVisible }) => !ecs.of(entity, PreviewReadiness).wantsCapture || (widgetVisible && screen.hud),
      ),
}
