/** What a host can tell its game to do. A call made while the game is loading is kept until it has. */
export interface Commands {
  /** Starts a game, unless one is under way, and takes the focus. */
  start(): void;
  /** Pauses a game, or holds attract mode still. */
  pause(): void;
  resume(): void;
  /** Drops the game that is under way, with no result, and starts another. */
  restart(): void;
  /** Drops the game that is under way, with no result, or leaves game over, and returns to attract mode. */
  quit(): void;
}

type CommandName = keyof Commands;

const COMMANDS: readonly CommandName[] = ['start', 'pause', 'resume', 'restart', 'quit'];

export interface Relay {
  readonly commands: Commands;
  /** Says where commands go from now on. With nowhere, they wait. */
  connect(to?: (name: CommandName) => void): void;
}

/** Commands for something that may not be there yet. They wait, in order, until it is. */
export function createRelay(): Relay {
  const waiting: CommandName[] = [];
  let deliver: ((name: CommandName) => void) | undefined;
  const commands = COMMANDS.map((name) => [name, (): void => void (deliver ? deliver(name) : waiting.push(name))]);
  return {
    commands: Object.fromEntries(commands),
    connect(to) {
      deliver = to;
      if (to) for (const name of waiting.splice(0)) to(name);
    },
  };
}
