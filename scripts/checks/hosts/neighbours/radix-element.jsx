import * as Dialog from '@radix-ui/react-dialog';
import { useRef } from 'react';
import { createRoot } from 'react-dom/client';
import 'timecapsule-arcade/element';

function Page() {
  const arcade = useRef();
  const keepOpen = (event) => {
    if (arcade.current.actor?.getSnapshot().can({ type: 'back' })) event.preventDefault();
  };
  return (
    <Dialog.Root>
      <Dialog.Trigger>Take a break</Dialog.Trigger>
      <Dialog.Content onEscapeKeyDown={keepOpen} aria-describedby={undefined}>
        <Dialog.Title>Space Invaders</Dialog.Title>
        <Dialog.Close>Back to work</Dialog.Close>
        <timecapsule-arcade ref={arcade} game="invaders" />
      </Dialog.Content>
    </Dialog.Root>
  );
}

createRoot(document.querySelector('main')).render(<Page />);
