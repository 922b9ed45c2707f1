import { create, type ThemeVars } from 'storybook/theming';

/** The cabinet's own colours, for the sidebar and the docs pages. */
export const theme: ThemeVars = create({
  base: 'dark',
  brandTitle: `<span style="display: flex; gap: 10px; align-items: center; font: 16px / 1.25 Arcade, monospace">
    <img src="favicon.svg" alt="" width="32" height="32">
    <span>TIMECAPSULE <span style="display: block; color: #3dfc7a">ARCADE</span></span>
  </span>`,
  brandUrl: './',
  brandTarget: '_self',

  colorPrimary: '#3dfc7a',
  colorSecondary: '#3d9bff',
  appBg: '#0b0d15',
  appContentBg: '#11141f',
  appPreviewBg: '#11141f',
  appBorderColor: '#2a3047',
  appBorderRadius: 8,
  barBg: '#0b0d15',
  barSelectedColor: '#3dfc7a',
  barHoverColor: '#4fd2ff',
  barTextColor: '#a3abc7',
  textColor: '#e6e9f7',
  textMutedColor: '#a3abc7',
  inputBg: '#07080d',
  inputBorder: '#2a3047',
  buttonBg: '#1a1f30',
  booleanBg: '#07080d',
  booleanSelectedBg: '#2a3047',
});
