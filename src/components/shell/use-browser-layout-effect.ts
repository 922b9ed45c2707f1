import { useEffect, useLayoutEffect } from 'react';

/** A server runs neither kind of effect, but React 18 warns there of each layout effect. */
export const useBrowserLayoutEffect: typeof useLayoutEffect = globalThis.document ? useLayoutEffect : useEffect;
