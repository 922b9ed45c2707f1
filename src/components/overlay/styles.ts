import attract from './styles/attract.css?inline';
import hud from './styles/hud.css?inline';
import pages from './styles/pages.css?inline';
import stage from './styles/stage.css?inline';
import touch from './styles/touch.css?inline';

const END_OF_DECLARATION = /[^\s;{}](?=[;}])/g;

/** What is important inside a layer outweighs a theme's every rule, one with an id or its own `!important` too. */
function insist(css: string): string {
  return `@layer timecapsule-arcade{${css.replace(END_OF_DECLARATION, '$&!important')}}`;
}

/** A host's own screen takes clicks, unless the host says otherwise. */
const HOSTS = ':where(.tca-hosts>*){pointer-events:auto}';

export const STYLES: string = insist(stage + hud + pages + attract + touch) + HOSTS;
