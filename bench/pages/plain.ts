// A host's page with no React. For the baseline, nothing defines the element.
import type { ArcadeHandle } from '../../src/index.ts';
import { addArticle, setup } from './setup.ts';

const elements = Array.from({ length: setup.count ?? 1 }, () => document.createElement('timecapsule-arcade'));
window.change = (props) => {
  for (const element of elements) Object.assign(element, setup.props, props);
};
window.change({});
window.arcade = elements[0] as ArcadeHandle;
// So the docs' rule for holding its space meanwhile is not needed.
void customElements.whenDefined('timecapsule-arcade').then(() => addArticle().append(...elements));
