import Dialog from '@mui/material/Dialog';
import { useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Arcade } from 'timecapsule-arcade';

function Page() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" onClick={() => setOpen(true)}>
        Take a break
      </button>
      <Dialog open={open} onClose={() => setOpen(false)}>
        <button type="button" onClick={() => setOpen(false)}>
          Back to work
        </button>
        <Arcade game="invaders" />
      </Dialog>
    </>
  );
}

createRoot(document.querySelector('main')).render(<Page />);
