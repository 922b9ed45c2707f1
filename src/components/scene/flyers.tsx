import { extend, type ThreeElements, useFrame, useThree } from '@react-three/fiber';
import {
  type ForwardRefExoticComponent,
  forwardRef,
  type ReactNode,
  type RefAttributes,
  useEffect,
  useLayoutEffect,
  useMemo,
  useState,
} from 'react';
import { type ColorRepresentation, Group, type Intersection, Mesh, type Object3D, PlaneGeometry } from 'three';
import { isGame } from '../../core/game.ts';
import { choose, invalid, list } from '../../core/validate.ts';
import { watchMotionPreference } from '../../input/reduced-motion.ts';
import type { ImageSources, Images } from '../../render/images.ts';
import { useImages } from '../use-images.ts';
import { ImageLayer } from './images.tsx';
import { useLook } from './looks.ts';
import { Viewer, ViewerContext, type Watchable } from './viewer.ts';

export interface FlyersProps extends Omit<ThreeElements['group'], 'ref' | 'args'> {
  /** From `createSession`, or an `<Arcade>`'s. Whoever owns it steps it. With none, the group is empty. */
  readonly session: Watchable | null | undefined;
  /** @default 'classic' */
  readonly look?: 'classic' | '3d' | undefined;
  /** The theme's ink, and its four accents. Any that is left out has its default. */
  readonly inks?: readonly (ColorRepresentation | undefined)[] | undefined;
  /** Pictures in place of art, by the art's name. `<Arcade>` gives the `Images` that it has loaded already. */
  readonly images?: ImageSources | Images | undefined;
  /** A prop is wrong, or a file did not load. @default console.error */
  readonly onError?: ((error: Error) => void) | undefined;
}

/**
 * A game's flyers, as a group for your own `<Canvas>`. The field is one unit high, centred on the group's origin and
 * facing +z.
 *
 * @example
 * <Flyers session={session} look="3d" position={[0, 1, -2]} />
 */
export const Flyers: ForwardRefExoticComponent<FlyersProps & RefAttributes<Group>> = forwardRef<Group, FlyersProps>(
  function Flyers({ session, look, inks, images, onError = console.error, children, ...group }, ref) {
    // A root from `createRoot` knows only the classes that it is told of.
    useMemo(() => extend({ Group, Mesh }), []);
    const checked = check(session, look, inks);
    const fault = checked instanceof Error ? checked : undefined;
    useEffect(() => void (fault && onError(fault)), [fault?.message]);
    return (
      <group ref={ref} {...group}>
        {session && !(checked instanceof Error) && <Field {...{ session, inks, images, onError }} look={checked} />}
        {children}
      </group>
    );
  },
);

/** Returns the look, or what is wrong. */
function check(session: FlyersProps['session'], look: unknown, inks: FlyersProps['inks']): 'classic' | '3d' | Error {
  try {
    if (session && !(isGame(session.game) && typeof session.picture === 'function')) {
      throw invalid('session', "one from createSession, or an <Arcade>'s handle.session", session);
    }
    list('inks', 5, inks ?? []);
    return choose('look', ['classic', '3d'] as const, look ?? 'classic');
  } catch (error) {
    return error as Error;
  }
}

/** Tests a ray against the field. The mesh is kept out of the scene, where three would compile a shader for it, seen or not. */
function raycastOn({ width, height }: Watchable['game']['field']): Object3D['raycast'] {
  const plane = new Mesh(new PlaneGeometry(width / height));
  return function (this: Object3D, raycaster, hits) {
    const found: Intersection[] = [];
    plane.matrixWorld = this.matrixWorld;
    plane.raycast(raycaster, found);
    if (found[0]) hits.push({ ...found[0], object: this });
  };
}

interface FieldProps extends Pick<FlyersProps, 'inks' | 'images'> {
  readonly session: Watchable;
  readonly look: 'classic' | '3d';
  onError(error: Error): void;
}

function Field({ session, look, inks, images: given, onError }: FieldProps): ReactNode {
  const [viewer] = useState(() => new Viewer());
  const Look = useLook(look, onError);
  const { game } = session;
  const loaded = given && 'has' in given && typeof given.has === 'function' ? (given as Images) : undefined;
  const fetched = useImages([game], loaded ? undefined : (given as ImageSources | undefined), onError, onError);
  const images = loaded ?? fetched;
  const invalidate = useThree((state) => state.invalidate);

  useLayoutEffect(() => {
    viewer.images = images;
    viewer.setInks(inks);
    invalidate();
  });
  useLayoutEffect(() => watchMotionPreference((calm) => Object.assign(viewer, { calm })), [viewer]);
  // Before the layers look at it.
  useFrame(() => viewer.watch(session), -1);

  const raycast = useMemo(() => raycastOn(game.field), [game]);
  return (
    <ViewerContext.Provider value={viewer}>
      <Look />
      {images && <ImageLayer key={look} />}
      {/* What the group's pointer events hit. */}
      <group raycast={raycast} />
    </ViewerContext.Provider>
  );
}
