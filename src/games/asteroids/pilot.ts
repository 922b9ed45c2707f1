import { Button, Flyer, type Mix } from '../../core/index.ts';
import { Hyperspace } from './hyperspace.ts';
import { flyingShip, type Ship } from './ship.ts';
import { PlayerShot } from './shot.ts';

const MOST_SHOTS = 4;
const TURN = 3;

/** Works the buttons on whichever ship is flying. It outlasts each ship, and hands its heading on to the next. */
export class Pilot extends Flyer {
  heading = 0;

  override update(mix: Mix): void {
    const ship = flyingShip(mix);
    if (!ship) return;
    if (mix.pressed & Button.fire && mix.all(PlayerShot).length < MOST_SHOTS) {
      mix.add(new PlayerShot(ship, ship.heading));
      mix.cue('shot', ship.x);
    }
    if (mix.held & Button.hyperspace) mix.add(new Hyperspace(ship));
    else this.#fly(ship, mix);
  }

  #fly(ship: Ship, mix: Mix): void {
    if (mix.held & Button.left) ship.turn(TURN);
    else if (mix.held & Button.right) ship.turn(-TURN);
    this.heading = ship.heading;

    const thrusting = (mix.held & Button.thrust) !== 0;
    if (mix.frame % 2 === 0) {
      if (thrusting) ship.thrust();
      else ship.coast();
    }
    ship.show(thrusting && mix.frame % 8 < 4 ? 1 : 0);
    if (thrusting) mix.cue('thrust', ship.x);
  }
}
