import type { ReactNode } from 'react';
import { keyName } from '../../browser/keys.ts';
import type { ButtonName } from '../../core/buttons.ts';
import { useOverlay } from './cabinet-context.ts';
import { named } from './labels.ts';
import { Back, Page } from './menu.tsx';

const PAD: Readonly<Record<ButtonName, string>> = { left: '◀', right: '▶', fire: 'A', thrust: 'B', hyperspace: 'Y' };

interface Line {
  readonly word: string;
  readonly keys: string[];
  readonly pad: string[];
}

/** What each key and pad button does in this game. It is a page of attract mode, and of the menus. */
export function Controls(): ReactNode {
  const { labels, game, keys, screen } = useOverlay();
  // Left and right share a word, and so a line.
  const lines: Line[] = [];
  for (const [button, word] of Object.entries(game.controls) as [ButtonName, string][]) {
    if (lines.at(-1)?.word !== named(labels, word)) lines.push({ word: named(labels, word), keys: [], pad: [] });
    lines.at(-1)?.keys.push(keyName(button, keys) ?? '-');
    lines.at(-1)?.pad.push(PAD[button]);
  }
  lines.push({ word: labels.pause, keys: [keys.has('KeyP') ? 'Esc' : 'P'], pad: ['Start'] });
  if (screen === 'controls' && !keys.has('KeyM')) lines.push({ word: labels.mute, keys: ['M'], pad: [] });

  const caps = (names: readonly string[]): ReactNode =>
    names.map((name) => <kbd key={name}>{named(labels, name)}</kbd>);
  return (
    <Page title={screen === 'controls' ? labels.controls : labels.howToPlay}>
      <table className="tca-grid tca-controls">
        <thead>
          <tr>
            <td />
            <th scope="col">{labels.keyboard}</th>
            <th scope="col">{labels.gamepad}</th>
          </tr>
        </thead>
        <tbody>
          {lines.map((line) => (
            <tr key={line.word + line.keys.join()}>
              <th scope="row">{line.word}</th>
              <td data-ink={3}>{caps(line.keys)}</td>
              <td data-ink={1}>{caps(line.pad)}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {screen === 'controls' && <Back isDefault />}
    </Page>
  );
}
