import { createRoot } from 'react-dom/client';
import { GameDialog } from './game-dialog.jsx';

createRoot(document.querySelector('main')).render(<GameDialog />);
