import { useEffect, useLayoutEffect, useRef } from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { sendIfHeard } from '../machines/cabinet-machine.ts';
import type { CheckedProps } from './shell/check-props.ts';

/** A parent that renders more often than this never has its inline game function called again. */
const SETTLE_MS = 500;

/** Turns each change of a prop into an event for the actor that it concerns. */
export function useSendProps(cabinet: Cabinet | undefined, props: CheckedProps | undefined): void {
  const sent = useRef<CheckedProps>(undefined);
  useLayoutEffect(() => {
    if (!cabinet || !props || props === sent.current) return;
    sendChanges(cabinet, props, sent.current);
    sent.current = props;
  }, [cabinet, props]);

  // A function that reads the same as the last may still close over another game.
  const game = props?.game;
  const lastGame = useRef(game);
  useEffect(() => {
    if (typeof game !== 'function' || game === lastGame.current) return;
    if (nameOf(game) !== nameOf(lastGame.current)) lastGame.current = game;
    else {
      const timer = setTimeout(() => {
        lastGame.current = game;
        cabinet?.actor.send({ type: 'recheck' });
      }, SETTLE_MS);
      return () => clearTimeout(timer);
    }
  }, [cabinet, game]);
}

function sendChanges(
  { actor, settings, scoreboard }: Cabinet,
  now: CheckedProps,
  before: CheckedProps | undefined,
): void {
  if (JSON.stringify(now.config) !== JSON.stringify(before?.config)) {
    actor.send({ type: 'configure', options: now.config.options, signing: now.config.signing });
    settings.send({ type: 'offer', settings: now.config.settings, locked: now.config.locked });
  }
  const storeEvent = { type: now.scores ? 'storeGiven' : 'storeRemoved' } as const;
  if (now.scores !== before?.scores && scoreboard.getSnapshot().can(storeEvent)) scoreboard.send(storeEvent);
  if (!before) return;
  const otherImages = JSON.stringify(now.config.images) !== JSON.stringify(before.config.images);
  const otherRun = now.run !== before.run || now.given !== before.given;
  if (otherRun || nameOf(now.game) !== nameOf(before.game)) actor.send({ type: 'load', given: now.given });
  // It may have been the last Driver that failed, or the name of an image.
  else if (nameOf(now.driver) !== nameOf(before.driver) || otherImages) sendIfHeard(actor, { type: 'retry' });
}

/** Tells games, or Drivers, apart. An inline function is a new one on every render, so it goes by its source. */
function nameOf(prop: CheckedProps['game' | 'driver']): string {
  return typeof prop === 'object' ? prop.id : String(prop);
}
