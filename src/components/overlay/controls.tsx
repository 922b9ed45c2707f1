import { type ReactNode, useEffect, useState } from 'react';
import type { ButtonName } from '../../core/buttons.ts';
import { keyName, type Legends, readLegends } from '../../input/key-names.ts';
import { useOverlay } from './cabinet-context.ts';
import { named } from './labels.ts';
import { Back, Page } from './page.tsx';
import { Part } from './part.tsx';

const PAD: Readonly<Record<ButtonName, string>> = { left: '◀', right: '▶', fire: 'A', thrust: 'B', hyperspace: 'Y' };

const GLYPHS: Readonly<Record<ButtonName, string>> = {
  left: '◀',
  right: '▶',
  hyperspace: '★',
  thrust: '▲',
  fire: '●',
};

interface Line {
  readonly word: string;
  readonly keys: string[];
  readonly pad: string[];
  readonly touch: string[];
}

/** What each control does in this game. It is a page of attract mode, and of the menus. The stylesheet picks keys or touch. */
export function Controls(): ReactNode {
  const { labels, game, keys, screen } = useOverlay();
  const [legends, setLegends] = useState<Legends>();
  useEffect(() => void readLegends().then((found) => found && setLegends(found)), []);

  // Left and right share a word, and so a line.
  const lines: Line[] = [];
  for (const [button, english] of Object.entries(game.controls) as [ButtonName, string][]) {
    const word = named(labels, english);
    if (lines.at(-1)?.word !== word) lines.push({ word, keys: [], pad: [], touch: [] });
    lines.at(-1)?.keys.push(keyName(button, keys, legends) ?? '-');
    lines.at(-1)?.pad.push(PAD[button]);
    lines.at(-1)?.touch.push(GLYPHS[button]);
  }
  const isFree = (letter: string): boolean =>
    ![...keys.keys()].some((code) => code === `Key${letter}` || legends?.get(code)?.toUpperCase() === letter);
  lines.push({ word: labels.pause, keys: [isFree('P') ? 'P' : 'Esc'], pad: ['Start'], touch: ['||'] });
  if (screen === 'controls' && isFree('M')) lines.push({ word: labels.mute, keys: ['M'], pad: [], touch: [] });

  const caps = (names: readonly string[]): ReactNode =>
    [...new Set(names)].map((name) => (
      <Part name="key" key={name}>
        <kbd>{named(labels, name)}</kbd>
      </Part>
    ));
  return (
    <Page title={screen === 'controls' ? labels.controls : labels.howToPlay}>
      <Part name="controls">
        <table>
          <thead>
            <tr>
              <td />
              <th scope="col">{labels.keyboard}</th>
              <th scope="col">{labels.touch}</th>
              <th scope="col">{labels.gamepad}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map((line) => (
              <tr key={line.word + line.keys.join()} className={line.touch.length > 0 ? undefined : 'tca-keys-only'}>
                <th scope="row">{line.word}</th>
                <td data-ink={3}>{caps(line.keys)}</td>
                <td data-ink={3}>{caps(line.touch)}</td>
                <td data-ink={1}>{caps(line.pad)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Part>
      {screen === 'controls' && <Back isDefault />}
    </Page>
  );
}
