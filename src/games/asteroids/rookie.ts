import { Button, type Driver, type FlyerView, type Point } from '../../core/index.ts';
import { direction } from './heading.ts';
import { offset } from './space.ts';

const SHOT_RANGE = 450;
/** As a slope. Any further off, and one more frame of turning aims better. */
const HALF_A_TURN_STEP = 1 / 26;

/** Turns to the nearest rock or saucer, taps Fire when it points that way, and flies after what is far. It never leads or dodges. */
export function createRookie(): Driver {
  return (view) => {
    const flyers = view.flyers();
    const ship = flyers.find(({ kind }) => kind === 'player');
    const target = ship && nearest(ship, flyers);
    if (!ship || !target) return 0;
    const way = direction(Number(ship.heading));
    const ahead = (target.x * way.x + target.y * way.y) / 127;
    const toTheLeft = (target.x * way.y - target.y * way.x) / 127;
    const turn = toTheLeft > 0 ? Button.left : Button.right;
    if (Math.abs(toTheLeft) > ahead / 3) return turn;
    const fire = view.frame % 10 === 0 && ahead < SHOT_RANGE ? Button.fire : 0;
    const thrust = ahead > 330 && view.frame % 64 < 20 ? Button.thrust : 0;
    return fire | thrust | (Math.abs(toTheLeft) > ahead * HALF_A_TURN_STEP ? turn : 0);
  };
}

function nearest(ship: FlyerView, flyers: readonly FlyerView[]): Point | undefined {
  const far = ({ x, y }: Point): number => x * x + y * y;
  return flyers
    .filter(({ kind }) => kind === 'asteroid' || kind === 'saucer')
    .map((flyer) => offset(centre(ship), centre(flyer)))
    .sort((one, other) => far(one) - far(other))[0];
}

function centre({ x, y, width, height }: FlyerView): Point {
  return { x: x + width / 2, y: y + height / 2 };
}
