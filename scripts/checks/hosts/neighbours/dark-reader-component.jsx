import { enable } from 'darkreader';
import { createRoot } from 'react-dom/client';
import { Arcade } from 'timecapsule-arcade';

enable({});
createRoot(document.querySelector('main')).render(<Arcade game="invaders" />);
