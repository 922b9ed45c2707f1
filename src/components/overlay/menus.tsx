import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { CHOICES, LOCKABLE, type SettingName } from '../../cabinet/settings.ts';
import { isForTwo } from '../../core/view.ts';
import { listen } from '../../input/listen.ts';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Choice } from './choice.tsx';
import { fill, named } from './labels.ts';
import { Back, Page } from './page.tsx';
import { Part } from './part.tsx';

export function MainMenu(): ReactNode {
  const { labels, game, games } = useOverlay();
  return (
    <Page title={named(labels, game.title)}>
      <Part name="menu" className="tca-long">
        <Choice isDefault does={{ type: 'start', players: 1 }}>
          {labels.onePlayer}
        </Choice>
        <Choice does={{ type: 'start', players: 2 }}>{labels.twoPlayers}</Choice>
        {games.length > 1 && <Choice does={{ type: 'nextGame' }}>{labels.otherGame}</Choice>}
        <Choice does={{ type: 'open', screen: 'board' }}>{labels.highScores}</Choice>
        <CabinetChoices />
        <Back />
      </Part>
    </Page>
  );
}

export function PauseMenu(): ReactNode {
  const { labels, hud } = useOverlay();
  return (
    <Page title={labels.paused}>
      {isForTwo(hud) && <p data-ink={1}>{fill(labels.player, hud.player)}</p>}
      <Part name="menu" className="tca-long">
        <Choice isDefault does={{ type: 'resume' }}>
          {labels.resume}
        </Choice>
        <Choice does={{ type: 'restart' }}>{labels.restart}</Choice>
        <Choice does={{ type: 'quit' }}>{labels.quit}</Choice>
        <CabinetChoices />
      </Part>
    </Page>
  );
}

/** What both menus offer. */
function CabinetChoices(): ReactNode {
  const { labels, drawnByHost } = useOverlay();
  return (
    <>
      <Choice does={{ type: 'open', screen: 'settings' }}>{labels.settings}</Choice>
      <Choice does={{ type: 'open', screen: 'controls' }}>{labels.controls}</Choice>
      {document.fullscreenEnabled && !drawnByHost && <FullScreenChoice />}
    </>
  );
}

function FullScreenChoice(): ReactNode {
  const { labels } = useOverlay();
  const words = useRef<HTMLSpanElement>(null);
  const [isFull, setFull] = useState(false);
  // The root is asked, since the document would name the host of any shadow root around it.
  useLayoutEffect(() => {
    const root = words.current?.closest('.tca');
    if (!root) return;
    const fullscreenchange = (): void => setFull(!!root.ownerDocument.fullscreenElement && root.matches(':fullscreen'));
    fullscreenchange();
    return listen(root, { fullscreenchange });
  }, []);
  return (
    <Choice does={toggleFullScreen}>
      <span ref={words}>
        <Changing>{isFull ? labels.exitFullScreen : labels.fullScreen}</Changing>
      </span>
    </Choice>
  );
}

function toggleFullScreen(button: HTMLElement): void {
  const root = button.closest('.tca');
  const change = root?.matches(':fullscreen') ? root.ownerDocument.exitFullscreen() : root?.requestFullscreen();
  // Some browsers do not count a pad's button as the visitor's say-so, and then nothing happens.
  change?.catch(() => {});
}

export function SettingsMenu(): ReactNode {
  const { labels, settings, look, locked, board, drawnByHost, change } = useOverlay();
  const names = (Object.keys(CHOICES) as SettingName[]).filter((name) => !(drawnByHost && name === 'look'));
  const shown = (value: boolean | number | string): string => {
    if (typeof value === 'boolean') return value ? labels.on : labels.off;
    return typeof value === 'number' ? fill(labels.percent, value) : named(labels, value);
  };
  return (
    <Page title={labels.settings}>
      <Part name="menu">
        {names.map((name) => (
          <Choice
            key={name}
            does={(_, by) => change(name, by)}
            isDefault={name === names[0]}
            disabled={locked && LOCKABLE.includes(name)}
            value={shown(name === 'look' ? look : settings[name])}
            arrows={name === 'volume'}
          >
            {labels[name]}
          </Choice>
        ))}
        <Back />
      </Part>
      <Part name="warning" className="tca-notes" aria-live="polite">
        {look !== settings.look && !drawnByHost && (
          <p key={settings.look}>{fill(labels.lookMissing, shown(settings.look))}</p>
        )}
        {board.table.endsWith('/slow') && <p>{labels.slowTable}</p>}
      </Part>
    </Page>
  );
}
