import attract from './styles/attract.css?inline';
import hud from './styles/hud.css?inline';
import pages from './styles/pages.css?inline';
import stage from './styles/stage.css?inline';
import touch from './styles/touch.css?inline';

export const STYLES: string = stage + hud + pages + attract + touch;
