import { type Context, createContext } from 'react';
import type { Clock } from '../../render/clock.ts';

/** How a test gives a clock to an `<Arcade>` deep inside the component under test. */
export const ClockContext: Context<Clock | undefined> = createContext<Clock | undefined>(undefined);
