import attract from './styles/attract.css?inline';
import buttons from './styles/buttons.css?inline';
import hud from './styles/hud.css?inline';
import stage from './styles/stage.css?inline';

/** What the demo needs. The rest comes with the interaction code. */
export const STYLES: string = stage + hud + buttons + attract;
