import { createApp, h, ref } from 'vue';
import Game from './Game.vue';

const lives = ref();
window.setLives = (value) => {
  lives.value = value;
};
createApp(() => h(Game, { lives: lives.value })).mount('main');
