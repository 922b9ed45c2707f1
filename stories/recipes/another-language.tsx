import type { ReactNode } from 'react';
import { Arcade, type Labels } from 'timecapsule-arcade';

// A label that is left out stays in English.
const labels: Partial<Labels> = {
  highScore: 'Record',
  lives: 'Vies',
  wave: 'Vague {n}',
  player: 'Joueur {n}',
  pressToPlay: 'Entrée pour jouer',
  clickToPlay: 'Cliquez pour jouer',
  tapToPlay: 'Touchez pour jouer',
  paused: 'Pause',
  resume: 'Reprendre',
  restart: 'Recommencer',
  quit: 'Quitter',
  settings: 'Réglages',
  controls: 'Commandes',
  fullScreen: 'Plein écran',
  gameOver: 'Partie terminée',
  playAgain: 'Rejouer',
  names: { Asteroids: 'Astéroïdes', Turn: 'Tourner', Thrust: 'Poussée', Fire: 'Tir' },
};

export function AnotherLanguage(): ReactNode {
  return (
    <div lang="fr">
      <Arcade game="asteroids" labels={labels} aria-label="Astéroïdes" style={{ maxWidth: 560 }} />
    </div>
  );
}
