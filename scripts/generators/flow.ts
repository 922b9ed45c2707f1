// Redraws the statecharts in docs/flow.md from the machines.
import { readFileSync, writeFileSync } from 'node:fs';
import { FLOW_PAGE, redraw } from './mermaid.ts';

writeFileSync(FLOW_PAGE, redraw(readFileSync(FLOW_PAGE, 'utf8')));
