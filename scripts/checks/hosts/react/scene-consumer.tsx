import { useRef } from 'react';
import type { Group } from 'three';
import { createSession } from 'timecapsule-arcade/engine';
import { Flyers } from 'timecapsule-arcade/scene';

const session = createSession({ game: 'invaders' });

export const right = <Flyers session={session} look="3d" position={[0, 1, -2]} onClick={({ point }) => point.x} />;
export const WithRef = () => <Flyers ref={useRef<Group>(null)} session={null} />;
// @ts-expect-error: crt is a pass over a whole picture
export const wrongLook = <Flyers session={session} look="crt" />;
// @ts-expect-error: a group has no such prop
export const wrongName = <Flyers session={session} place={[0, 1, -2]} />;
