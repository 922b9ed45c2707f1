import type { Hud } from '../../core/view.ts';
import type { GameStatus, GivenRun, RunSource, Signing, StartOptions } from './context.ts';

/** A key or a pad's button whose meaning depends on the screen. `select` is Space or a pad's A, `start` its Start and `menu` its Select. */
export type Press =
  `press.${'up' | 'down' | 'left' | 'right' | 'enter' | 'select' | 'start' | 'menu' | 'undo' | 'pause'}`;

export type CabinetEvent =
  /** A deliberate start, from a menu or the host. */
  | { type: 'start'; game?: number; players?: number }
  /** Enter, or a click or tap on the field: whatever the screen invites. */
  | { type: 'confirm' }
  | { type: 'pause' }
  | { type: 'resume' }
  | { type: 'restart' }
  | { type: 'quit' }
  | { type: 'open'; screen: 'menu' | 'board' | 'settings' | 'controls' }
  | { type: 'back' }
  | { type: 'nextGame' }
  | { type: 'turnTable'; by: number }
  | { type: Press }
  /** The visitor is there: a key went down, or the pointer or the focus came in. */
  | { type: 'stir' }
  /** The focus, the tab or the viewport has left. */
  | { type: 'away' }
  /** The system's wish for reduced motion. */
  | { type: 'calm'; calm: boolean }
  | { type: 'typeLetter'; letter: string }
  | { type: 'typeName'; name: string }
  | { type: 'rollLetter'; by: number; slot?: number }
  | { type: 'moveSlot'; by: number }
  /** Plays a run back: the host's unless it names another. */
  | { type: 'watch'; source?: RunSource }
  /** Starts a game against the run that is being watched. */
  | { type: 'race' }
  | { type: 'seek'; frame: number }
  /** With no `by`, it goes round and round. */
  | { type: 'changeSpeed'; by?: number }
  | { type: 'share' }
  /** Takes up a saved game. */
  | { type: 'continue' }
  | { type: 'configure'; options: StartOptions; signing?: Signing }
  /** The host has named another game, or another run. */
  | { type: 'load'; given?: GivenRun | undefined }
  /** The host's game function is a new one that reads the same, so it may or may not give another game. */
  | { type: 'recheck' }
  | { type: 'retry' }
  | { type: 'statusChanged'; status: GameStatus }
  /** The session on screen, a demo or a visitor's, is over. */
  | { type: 'sessionEnded'; status?: GameStatus; signers?: readonly number[] }
  /** A game's own code, or a Driver, has thrown. */
  | { type: 'crashed'; error: unknown };

/** What XState sends of the actors that the cabinet spawns. */
export type ChildEvent =
  | { type: 'xstate.done.actor.recheck'; output: readonly string[] }
  | { type: 'xstate.error.actor.recheck' | 'xstate.error.actor.game'; error: unknown };

export type CabinetOrder =
  | { type: 'startDemo' }
  | { type: 'startGame' }
  | { type: 'continueGame' }
  | { type: 'startReplay' }
  | { type: 'reportScore'; hud: Hud }
  | { type: 'reportResult' }
  | { type: 'reportError'; error: Error }
  | { type: 'sign'; player: number; initials: string }
  /** To the next button on screen, or with -1 to the one before. */
  | { type: 'moveFocus'; by: number }
  /** Steps the value of the button that has the focus, or else of the screen's default one. */
  | { type: 'adjust'; by: number }
  /** Clicks the button that has the focus, or else the screen's default one. */
  | { type: 'activate' };
