import type { Turn } from '../core/pace.ts';
import type { Banner, Hud, Phase } from '../core/view.ts';
import { type GameSnapshot, phaseOf, seatUp } from '../machines/game-machine.ts';

/** The game machine's last snapshot as plain fields. Flyers ask on every frame, and `matches` is too slow for that. */
export class Status {
  phase!: Phase;
  hud!: Hud;
  banner!: Banner | null;
  turn!: Turn;
  /** Whether the field stands still for a handover. */
  holding!: boolean;
  /** Whether a time limit is running down. Between two players' turns it waits, so that each has the same time. */
  timed!: boolean;

  read(snapshot: GameSnapshot): void {
    const { context } = snapshot;
    const { score, lives, wave, secondsLeft } = seatUp(context);
    const player = context.up === 0 ? 1 : 2;
    const { hud } = this;
    // The same object for as long as it says the same, so that a watcher need only compare references.
    const same = hud?.score === score && hud.lives === lives && hud.wave === wave && hud.player === player;
    if (!same || hud.secondsLeft !== secondsLeft) {
      const scores = Object.freeze(context.seats.map((seat) => seat.score));
      this.hud = Object.freeze({
        score,
        lives,
        wave,
        player,
        scores,
        ...(secondsLeft !== undefined && { secondsLeft }),
      });
    }
    this.phase = phaseOf(snapshot);
    this.turn = context.turn;
    const waits = (state: 'holding' | 'banner'): boolean =>
      this.phase === 'respawning' && snapshot.matches({ inPlay: { player: { respawning: state } } });
    this.holding = waits('holding');
    if (this.holding) this.banner = context.turn.afterLastLife ? 'playerOut' : null;
    else this.banner = waits('banner') ? 'playerUp' : null;
    this.timed = secondsLeft !== undefined && (context.seats.length === 1 || !(this.holding || this.banner));
  }
}
