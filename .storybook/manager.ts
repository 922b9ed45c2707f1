import { addons, type State } from 'storybook/manager-api';
import { theme } from './theme.ts';

addons.setConfig({
  theme,
  layout: { bottomPanelHeight: 240 },
  layoutCustomisations: {
    // These bring their own controls, and need the room.
    showPanel: ({ storyId }: State, usual: boolean) => !/^(workbench|gallery)-/.test(storyId ?? '') && usual,
  },
});
