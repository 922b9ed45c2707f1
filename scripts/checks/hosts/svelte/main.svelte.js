import { mount } from 'svelte';
import Game from './Game.svelte';

const props = $state({ lives: undefined });
window.setLives = (value) => {
  props.lives = value;
};
mount(Game, { target: document.querySelector('main'), props });
