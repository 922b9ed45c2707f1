import { hydrateRoot } from 'react-dom/client';
import { Article } from './article.tsx';

window.hydrate = (props) => void hydrateRoot(document.getElementById('app'), <Article {...props} />);
