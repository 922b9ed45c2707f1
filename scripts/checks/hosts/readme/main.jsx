import { createRoot } from 'react-dom/client';
import { Page } from './page.tsx';

createRoot(document.getElementById('app')).render(<Page />);
