// Writes index.html. Whatever React or the package logs meanwhile is a failure.
import { writeFileSync } from 'node:fs';

for (const level of ['warn', 'error']) {
  console[level] = (...parts) => {
    process.stderr.write(`${parts.join(' ')}\n`);
    process.exitCode = 1;
  };
}

// React warns only in development, and looks at this as it loads.
process.env.NODE_ENV = 'development';
const { createElement } = await import('react');
const { renderToString } = await import('react-dom/server');
const { Page } = await import('./page.js');

const html = renderToString(createElement(Page));
writeFileSync(
  'index.html',
  `<!doctype html><main>${html}</main><aside></aside><script type="module" src="main.jsx"></script>`,
);
