import { useRef } from 'react';
import { Arcade, type ArcadeHandle, useArcade } from 'timecapsule-arcade';
import { invaders, reskin } from 'timecapsule-arcade/engine';
import { createManualClock } from 'timecapsule-arcade/testing';

export const acme = reskin(invaders, { id: 'acme' });
export const useControl = () => useArcade();
export const clock = createManualClock();

export const right = <Arcade game={acme} lives={5} onGameOver={({ score }) => score.toFixed()} />;
export const WithHook = () => <Arcade ref={useArcade().ref} screens={{ hud: null, pause: <p>Paused</p> }} />;
export const WithRef = () => <Arcade ref={useRef<ArcadeHandle>(null)} clock={clock} />;
// @ts-expect-error: there is no such game
export const wrongValue = <Arcade game="pong" />;
// @ts-expect-error: there is no such prop
export const wrongName = <Arcade live={5} />;
// @ts-expect-error: three's elements are not the host's
export const leak = <mesh />;
