import { Tags, tagCovers } from '../../common/tags.js'
import type { Runtime } from '../../systems/runtime.js'

/** What must hold of the state on every tick, once the systems have run. Each is named by what it promises. */
export const STATE_INVARIANTS: Readonly<Record<string, (runtime: Runtime) => boolean>> = {
  'the pawn is hidden only while a proxy stands in, and never shown beside it': ({ screen, tables }) => {
    const proxies = tables.Actor.rows.filter((actor) => actor.binding === 'PlayerProxy').length
    return proxies <= 1 && screen.pawnVisible === (tables.Pawn.rows.length === 1 && proxies === 0)
  },

  'a parked proxy wears the active loadout': ({ playback, player, tables }) =>
    playback?.phase !== 'parked' || tables.Actor.rows.every(({ loadout }) => [null, player.loadout].includes(loadout)),

  'nothing of a sequence exists before it parks or after its teardown': ({ playback, screen, tables }) =>
    (playback !== null && playback.phase !== 'waiting' && playback.phase !== 'loading') ||
    (tables.Actor.rows.length + tables.Override.rows.length + screen.letterbox === 0 &&
      !screen.camera &&
      !screen.subtitle),

  'an override is only on an entity that is bound under its name': ({ tables }) =>
    tables.Override.rows.every(({ entity, values }) => tables.Binding.component[entity]?.name === values.binding),

  'there is no ambience from an arrival to the teardown of its intro': ({ playback, tables }) =>
    playback?.kind !== 'intro' ||
    tables.AmbienceSource.rows.every((source) => !source.sounding || !tagCovers(Tags.Ambience, source.category)),

  'there is no gameplay input and no HUD until the teardown': ({ playback, input, screen }) =>
    !playback || (input.context !== 'gameplay' && !screen.hud),

  'there is no input under the loading screen, and no gameplay while dead': ({ input, screen, player }) =>
    screen.loading
      ? input.context === null && !input.system
      : input.system && (player.alive || input.context !== 'gameplay'),

  'no action is down outside its context': ({ input }) =>
    input.context === 'gameplay' ||
    (input.moveTarget === null &&
      input.actions.every((action) => action.context !== 'gameplay' || (action.value === 0 && !action.pressed))),

  'an intro plays exactly when the loading screen is down': ({ playback, screen }) => {
    if (!playback) return true
    const started = playback.phase === 'playing' || playback.phase === 'fadingOut'
    if (screen.loading) return !started && playback.time === 0
    return started || (playback.kind === 'cutscene' && playback.phase !== 'parked')
  },

  "each source's count equals its matching suppressions": ({ tables }) =>
    tables.AmbienceSource.rows.every(
      ({ category, suppressions }) =>
        suppressions.count ===
        tables.AmbienceSuppression.rows.filter((hold) => tagCovers(hold.category, category)).length,
    ),

  'a source that nothing suppresses sounds, and one that is suppressed only fades out': ({ tables }) =>
    tables.AmbienceSource.rows.every((source) =>
      source.suppressions.count === 0 ? source.sounding : source.fadeRate <= 0 && source.sounding === source.fade > 0,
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
