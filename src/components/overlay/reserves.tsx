import type { ReactNode } from 'react';
import { useOverlay } from './cabinet-context.ts';
import { Changing } from './changing.tsx';
import { Icon } from './icon.tsx';
import { fill } from './labels.ts';
import { Part } from './part.tsx';

const MOST_ICONS = 5;

/** The foot of the screen: lives, with an icon for each spare one, and the wave. */
export function Reserves(): ReactNode {
  const { labels, game, hud } = useOverlay();
  const { lives, wave } = hud;
  const ink = game.bands?.find(({ bottom }) => bottom >= game.field.height)?.ink;
  const spares = Array.from({ length: Math.min(lives - 1, MOST_ICONS) }, (_, index) => index);
  return (
    <Part name="reserves">
      <Part name="lives">
        <span className="tca-unseen">{labels.lives} </span>
        <Changing>{lives}</Changing>
        {spares.map((index) => (
          <Icon key={index} game={game} art={game.lifeIcon} ink={ink} />
        ))}
      </Part>
      <Part name="wave">
        <Changing>{fill(labels.wave, wave)}</Changing>
      </Part>
    </Part>
  );
}
