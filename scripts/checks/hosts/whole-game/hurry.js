addEventListener('gameover', ({ detail }) => {
  window.result = detail;
});

/** Runs the game to its end at once. */
window.hurry = () => {
  let pass;
  game.clock = {
    run(onFrames) {
      pass = onFrames;
      return () => {};
    },
  };
  while (game.phase !== 'gameOver') pass(120);
  game.clock = undefined;
};
