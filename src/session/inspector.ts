import type { InspectionEvent, Observer } from 'xstate';
import { invalid } from '../core/validate.ts';

/** What XState takes as `inspect`. */
export type Inspector = ((event: InspectionEvent) => void) | Observer<InspectionEvent>;

export function checkInspector(inspect: Inspector | undefined): Inspector | undefined {
  if (!inspect || typeof inspect === 'function' || typeof inspect.next === 'function') return inspect;
  throw invalid('inspect', 'a function, or an observer with the function next', inspect);
}
