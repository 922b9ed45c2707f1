// timecapsule-arcade/engine: the games with no screen. It runs in Node, a worker or a page.
export * from './core/index.ts';
export type { GameOptions, SomeOptions } from './core/options.ts';
export { asteroids } from './games/asteroids/index.ts';
export { defineGame, reskin } from './games/custom-games.ts';
export { invaders } from './games/invaders/index.ts';
export type { CabinetEvent } from './machines/cabinet-chart/events.ts';
export { cabinetMachine } from './machines/cabinet-machine.ts';
export { type GameEvent, type GameInput, gameMachine, type Order, withPace } from './machines/game-machine.ts';
export { createDriver, createSession, type SessionOptions } from './session/create.ts';
export { decodeRun, encodeRun, type PlayedGame, type Run, RunError, type RunFault } from './session/run.ts';
export type { Cue, Outcome, Session } from './session/session.ts';
export { type VerifiedRun, type VerifyOptions, verifyRun } from './session/verify.ts';
