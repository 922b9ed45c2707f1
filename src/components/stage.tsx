import { useSelector } from '@xstate/react';
import {
  type CSSProperties,
  memo,
  type ReactNode,
  type RefObject,
  useEffect,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import type { Cabinet } from '../cabinet/cabinet.ts';
import { callSafely } from '../cabinet/call-safely.ts';
import type { SettingName } from '../cabinet/settings.ts';
import { mapKeys } from '../input/keys.ts';
import { sendIfHeard } from '../machines/cabinet-machine.ts';
import type { WebglPolicy } from '../machines/renderer-machine.ts';
import type { Clock } from '../render/clock.ts';
import type { Display } from '../render/display.ts';
import { adoptStyles } from './adopt-styles.ts';
import { interaction as more } from './fetch-interaction.ts';
import { CabinetContext } from './overlay/cabinet-context.ts';
import { installRareLetters } from './overlay/font.ts';
import { withEnglish } from './overlay/labels.ts';
import { Overlay, showsPage } from './overlay/overlay.tsx';
import { Part } from './overlay/part.tsx';
import { useOverlayState } from './overlay/use-overlay-state.ts';
import { Picture } from './picture.tsx';
import type { ArcadeScreens } from './props.ts';
import type { Config } from './shell/check-props.ts';
import { hasScreen } from './shell/has-screen.ts';
import { Message } from './shell/message.tsx';
import { useControls } from './use-controls.ts';
import { useImages } from './use-images.ts';

interface StageProps {
  readonly root: RefObject<HTMLElement | null>;
  readonly cabinet: Cabinet;
  readonly config: Config;
  readonly screens: ArcadeScreens | undefined;
  readonly clock: Clock;
  readonly near: boolean | undefined;
}

/** The picture, the overlay and the touch controls of a cabinet, or else what has gone wrong with it. */
export const Stage = memo(function Stage({ root, cabinet, config, screens, clock, near }: StageProps): ReactNode {
  const { actor, settings, renderer } = cabinet;
  const state = useOverlayState(cabinet);
  const failure = useSelector(actor, (snapshot) => snapshot.matches('failed') && snapshot.context.failure);
  const keys = useMemo(() => mapKeys(config.keys), [config]);
  const labels = useMemo(() => withEnglish(config.labels), [config]);
  const ids = useSelector(actor, ({ context }) => context.games);
  const images = useImages(
    ids.map((id) => cabinet.game(id)),
    config.images,
    (error) => callSafely(cabinet.host().onError, error),
    // As any wrong prop does, it stops the game.
    (error) => actor.send({ type: 'crashed', error }),
  );
  const display = useRef<Display>(undefined);
  const { buttons, touch } = useControls({ root, cabinet, keys, clock, display, more });

  // The selector also renders this when `more` has come. Attract mode can do without it, but a game or a menu cannot.
  const unfetched = useSelector(cabinet.interaction, ({ value }) => more ?? value) === 'failed';
  const inAttract = useSelector(actor, (snapshot) => snapshot.matches({ attract: { page: 'showing' } }));
  const stuck = unfetched && !inAttract;
  useLayoutEffect(() => {
    if (stuck) sendIfHeard(actor, { type: 'away' });
    if (more && root.current) adoptStyles(root.current, more.STYLES);
  });

  // Far away again, it keeps a 2D picture, for a quick return or a printout, and gives its WebGL context back.
  const [wasNear, setWasNear] = useState(false);
  if (near && !wasNear) setWasNear(true);

  const look = useSelector(settings, ({ context }) => context.settings.look);
  let policy: WebglPolicy = config.eager || look !== 'classic' ? 'atOnce' : 'onReach';
  if (config.renderer !== 'auto' || !hasScreen() || (wasNear && !near)) policy = 'never';
  useEffect(() => renderer.send({ type: 'configure', policy }), [renderer, policy]);
  useEffect(() => installRareLetters(root.current as HTMLElement));

  if (failure !== false)
    return <Message text={failure} labels={labels} onRetry={() => actor.send({ type: 'retry' })} />;
  if (!state) return null;
  if (stuck) return <Message labels={labels} onRetry={() => cabinet.wantInteraction()} />;
  const drawnByHost = config.renderer === 'none';
  const { width, height } = state.game.field;
  const change = (name: SettingName, by?: number): void => settings.send({ type: 'change', name, by });
  return (
    <CabinetContext.Provider
      value={{
        ...state,
        send: actor.send,
        change,
        labels,
        keys,
        screens: screens ?? {},
        canShare: config.canShare,
        drawnByHost,
        images,
      }}
    >
      <Part
        name="stage"
        data-screen={state.screen}
        data-wraps={state.game.field.wraps ? '' : undefined}
        data-look={state.look}
        data-dimmed={showsPage(state.screen, screens) ? '' : undefined}
        style={{ '--tca-field-aspect': width / height } as CSSProperties}
      >
        <Part name="field">
          {wasNear && !drawnByHost && <Picture root={root} cabinet={cabinet} display={display} images={images} />}
        </Part>
        <Overlay more={more} />
        {touch && state.screen === 'game' && more && <more.TouchControls buttons={buttons} />}
      </Part>
    </CabinetContext.Provider>
  );
});
