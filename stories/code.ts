// The code that Storybook shows. A story shows none unless it takes its parameters from here.
import type { Parameters } from '@storybook/react-vite';

const SHOWN = { codePanel: true, canvas: { sourceState: 'hidden' } };

/** The parameters of a story that shows a whole file. */
export function showingCode(code: string, language: 'tsx' | 'html' = 'tsx'): Parameters {
  return { docs: { ...SHOWN, source: { code, language } } };
}

/** What a story's args cannot say for themselves. */
interface Wording {
  /** An expression for a prop, in place of its value. With `null` the prop is left out. */
  readonly props?: Readonly<Record<string, string | null>>;
  /** The imports and the constants that those expressions need. */
  readonly imports?: readonly string[];
  readonly above?: string;
}

/** The parameters of a story that shows an `<Arcade>` with its args for props, and so follows its Controls. */
export function showingProps(wording: Wording = {}): Parameters {
  const transform = (_: string, { args }: { args: object }): string => pageWith(args, wording);
  return { docs: { ...SHOWN, source: { transform, language: 'tsx' } } };
}

const DEFAULTS: Readonly<Record<string, unknown>> = {
  lives: 3,
  wave: 1,
  players: 1,
  look: 'classic',
  renderer: 'auto',
};
const WIDEST = 100;

function pageWith(args: object, { props = {}, imports = [], above }: Wording): string {
  const attributes = Object.entries(args).flatMap(([name, value]) => {
    if (value === undefined || value === DEFAULTS[name] || props[name] === null) return [];
    if (props[name]) return props[name].startsWith('"') ? `${name}=${props[name]}` : `${name}={${props[name]}}`;
    // A function with no wording is a spy for the Actions panel.
    return typeof value === 'function' ? [] : attribute(name, value);
  });
  const line = `export const Page = () => <${['Arcade', ...attributes].join(' ')} />;`;
  const lines = `export const Page = () => (\n  <Arcade\n${indent(indent(attributes.join('\n')))}\n  />\n);`;
  const head = [
    ...(line.includes(' as CSSProperties') ? ["import type { CSSProperties } from 'react';"] : []),
    "import { Arcade } from 'timecapsule-arcade';",
    ...imports,
  ];
  return [head.join('\n'), above, line.length > WIDEST ? lines : line].filter(Boolean).join('\n\n');
}

function attribute(name: string, value: unknown): string {
  if (value === true) return name;
  if (typeof value === 'string' && !/["&\n]/.test(value)) return `${name}="${value}"`;
  // React's type for a style knows of no custom properties.
  const custom = name === 'style' && Object.keys(value ?? {}).some((key) => key.startsWith('--'));
  return `${name}={${literal(value)}${custom ? ' as CSSProperties' : ''}}`;
}

function literal(value: unknown): string {
  if (typeof value === 'string') return /['\\\n]/.test(value) ? JSON.stringify(value) : `'${value}'`;
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`;
  if (typeof value !== 'object' || !value) return String(value);
  const entries = Object.entries(value).map(
    ([key, inner]) => `${/^[a-z]\w*$/i.test(key) ? key : literal(key)}: ${literal(inner)}`,
  );
  const line = entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
  return line.length > WIDEST - 20 ? `{\n${indent(entries.join(',\n'))},\n}` : line;
}

function indent(text: string): string {
  return text.replace(/^/gm, '  ');
}
