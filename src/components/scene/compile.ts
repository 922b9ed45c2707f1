import type { RootState } from '@react-three/fiber';
import type { WebGLProgram } from 'three';

/** Three's types leave this out. It is always true where shaders cannot compile in parallel. */
type Program = WebGLProgram & { isReady(): boolean };

function pause(ms: number): Promise<void> {
  return new Promise((resume) => setTimeout(resume, ms));
}

/**
 * Readies a scene's shaders without blocking the page, as drawing it at once would. Three's `compileAsync` does not
 * wait where shaders cannot compile in parallel, and warns of it.
 * @throws what `gl.debug.onShaderError` does.
 */
export async function compile({ gl, scene, camera }: RootState): Promise<void> {
  const context = gl.getContext() as WebGL2RenderingContext;
  const programs = gl.info.programs as Program[];
  gl.compile(scene, camera);
  // There is none if the context is lost.
  const fence = context.fenceSync(context.SYNC_GPU_COMMANDS_COMPLETE, 0);
  context.flush();
  const behind = (): boolean => !!fence && context.getSyncParameter(fence, context.SYNC_STATUS) === context.UNSIGNALED;
  while (behind() || !programs.every((program) => program.isReady())) await pause(10);
  context.deleteSync(fence);
  for (const program of programs) {
    // The first time, this asks the GPU and waits for its answer. In play it would wait behind whole frames.
    program.getUniforms();
    await pause(0);
  }
}
