import type { FlyerView, View } from '../../../core/index.ts';
import { RackWatch } from './rack-watch.ts';

/** An alien shot, with the frames on which it was first seen and last moved. */
export interface Falling {
  readonly id: number;
  readonly x: number;
  readonly y: number;
  readonly seenOn: number;
  readonly movedOn: number;
}

/** What the ace has seen, and remembers. Every time here is a frame of the session. */
export class Lookout {
  readonly rack = new RackWatch();
  cannon: FlyerView | undefined;
  ownShot: FlyerView | undefined;
  shields: FlyerView[] = [];
  falling: Falling[] = [];
  /** The first frames on which the rack can move, the gun can fire, and the invaders can launch. */
  marchesOn = 0;
  gunFreeOn = 0;
  launchesOn = 0;
  /** Whether anything has come onto the field that a plan could not have allowed for. */
  surprised = false;

  #newestId = 0;

  watch(view: View): void {
    const { frame } = view;
    const invaders: FlyerView[] = [];
    const falling: Falling[] = [];
    const newestId = this.#newestId;
    this.cannon = this.ownShot = undefined;
    this.shields = [];
    this.surprised = false;

    for (const flyer of view.flyers()) {
      const fresh = flyer.id > newestId;
      this.#newestId = Math.max(this.#newestId, flyer.id);
      this.surprised ||= fresh;
      if (flyer.kind === 'invader') invaders.push(flyer);
      else if (flyer.kind === 'shield') this.shields.push(flyer);
      else if (flyer.kind === 'player') this.cannon = flyer;
      else if (flyer.kind === 'playerShot') this.ownShot = flyer;
      else if (flyer.kind === 'invaderShot') falling.push(this.#follow(flyer, frame));
      else if (flyer.kind === 'playerShotBurst' && fresh) this.gunFreeOn = frame + 16;
      else if (flyer.kind === 'invaderExplosion' && fresh) this.gunFreeOn = this.marchesOn = frame + 17;
    }
    this.falling = falling;
    this.rack.watch(invaders);
    // A new cannon is left alone for a while, and no shot follows hard on the heels of another.
    if (!this.cannon) this.launchesOn = frame + 48;
    for (const { seenOn, movedOn } of falling) {
      this.launchesOn = Math.max(this.launchesOn, Math.min(seenOn + 19, movedOn + 13));
    }
  }

  #follow({ id, x, y }: FlyerView, frame: number): Falling {
    const before = this.falling.find((shot) => shot.id === id);
    this.surprised ||= !before;
    return before?.y === y ? before : { id, x, y, seenOn: before?.seenOn ?? frame, movedOn: frame };
  }
}
