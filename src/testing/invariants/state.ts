import { Tags, tagCovers } from '../../common/tags.js'
import type { Playback } from '../../components/playback-view.js'
import type { FullRuntime } from './full-runtime.js'

function isStaged({ phase, outcome }: Playback): boolean {
  return phase !== 'waiting' && phase !== 'loading' && outcome === null
}

/** What must hold of the state on every tick, once the systems have run. Each is named by what it promises. */
export const STATE_INVARIANTS: Readonly<Record<string, (runtime: FullRuntime) => boolean>> = {
  'the pawn is hidden only while a proxy stands in, and never shown beside it': ({ screen, tables }) => {
    const proxies = tables.Actor.rows.filter((actor) => actor.binding === 'PlayerProxy').length
    return proxies <= 1 && screen.pawnVisible === (tables.Pawn.rows.length === 1 && proxies === 0)
  },

  'a parked proxy wears the active loadout': ({ foreground, player }) =>
    foreground?.state.phase !== 'parked' ||
    foreground.actors.every(({ loadout }) => [null, player.loadout].includes(loadout)),

  'nothing of a sequence exists before it parks or after its teardown': ({ screen, tables, driven }) =>
    tables.Actor.rows.every(({ playback }) => isStaged(playback)) &&
    tables.Override.rows.every(({ entity }) => driven[entity]?.layers.every(({ entry }) => isStaged(entry.handle))) &&
    (tables.Playback.rows.some(isStaged) || (screen.letterbox === 0 && !screen.camera && !screen.subtitle)),

  'an override is only on an entity that plays its binding': ({ tables, driven }) =>
    tables.Override.rows.every(({ entity }) =>
      driven[entity]?.layers.every(({ entry, pose }) => {
        const role = entry.cast.roles.get(pose.binding.normalize())
        const boundAs = tables.Binding.get(entity)?.name.normalize()
        return role?.entity === entity || boundAs === pose.binding.normalize() || boundAs === role?.alias
      }),
    ),

  'the foreground playback, and then the later one, wins an entity': ({ tables, driven }) =>
    tables.Override.rows.every(({ entity }) => {
      const ranks = (driven[entity]?.layers ?? []).map(({ entry: { request } }) =>
        request.kind === 'rehearsal' ? Infinity : request.foreground ? Number.MAX_SAFE_INTEGER : request.serial,
      )
      return ranks.every((rank, index) => index === 0 || rank <= ranks[index - 1])
    }),

  'there is no ambience from an arrival to the teardown of its intro': ({ foreground, tables, settings }) =>
    foreground?.request.kind !== 'intro' ||
    !foreground.request.holds.includes('ambience') ||
    tables.AmbienceSource.rows.every(
      ({ sounding, category, deck, whenSuppressed }) =>
        !sounding ||
        !tagCovers(Tags.Ambience, category) ||
        typeof whenSuppressed === 'object' ||
        (deck && settings.musicOutlastsTravel),
    ),

  'there is no gameplay input and no HUD until the teardown': ({ tables, input, screen }) =>
    tables.Playback.rows.every(({ entity, foreground }) => {
      const holdsHud = tables.PlaybackRequest.get(entity)?.holds.includes('hud')
      return !(foreground && input.context === 'gameplay') && !(holdsHud && screen.hud)
    }),

  'one playback at most holds input, and none waits in line without it': ({ tables }) => {
    const holding = tables.InputSuppression.rows.filter(({ owner }) => owner !== 'host')
    const running = tables.Playback.rows.filter(({ foreground }) => foreground)
    return (
      running.length <= 1 &&
      holding.length <= running.length &&
      (running.length === 1 || tables.QueuedCutscene.rows.length === 0)
    )
  },

  'the player is protected under the loading screen and the foreground playback': ({ screen, foreground }) =>
    screen.protected || !(screen.loading || foreground),

  'there is no input under the loading screen, and no gameplay while dead': ({ input, screen, player }) =>
    screen.loading
      ? input.context === null && !input.system
      : input.system && (player.alive || input.context !== 'gameplay'),

  'no action is down outside its context': ({ input }) =>
    input.context === 'gameplay' ||
    (input.moveTarget === null &&
      input.actions.every((action) => action.context !== 'gameplay' || (action.value === 0 && !action.pressed))),

  'an intro plays exactly when the loading screen is down': ({ tables, screen }) =>
    tables.Playback.rows.every(({ kind, phase }) => {
      const started = phase === 'playing' || phase === 'fadingOut' || phase === 'blendingOut'
      return screen.loading ? !started : started || (kind !== 'intro' && phase !== 'parked')
    }),

  "each source's count equals its matching suppressions": ({ tables }) =>
    tables.AmbienceSource.rows.every(
      ({ category, suppressions }) =>
        suppressions.count ===
        tables.AmbienceSuppression.rows.filter((hold) => tagCovers(hold.category, category)).length,
    ),

  'a source that nothing suppresses sounds, and one that is suppressed only fades out': ({ tables }) =>
    tables.AmbienceSource.rows.every((source) =>
      source.suppressions.count === 0
        ? source.sounding
        : typeof source.whenSuppressed === 'object' || (source.fadeRate <= 0 && source.sounding === source.fade > 0),
    ),

  'the feed is blocked for exactly its reasons, death among them': ({ preview, player, tables }) =>
    tables.FeedBlock.rows.every((block) => preview.blocked.includes(block.reason)) &&
    preview.blocked.every((reason) => tables.FeedBlock.rows.some((block) => block.reason === reason)) &&
    (player.alive || preview.blocked.includes(Tags.DeathBlock)),

  'the preview shows only the current loadout and pilot': ({ scene: { cockpit, pilot }, player }) =>
    (!cockpit.rig || cockpit.key === player.loadout) && (!pilot.rig || pilot.key === player.pilot),

  'a hidden preview asks for no capture': ({ preview, scene, screen }) =>
    !preview.wantsCapture || (scene.widgetVisible && screen.hud),
}
