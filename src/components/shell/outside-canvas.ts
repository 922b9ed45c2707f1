import { Component, type ReactNode } from 'react';

/** Inside a `<Canvas>`, react-three-fiber fails on the poster, which nothing else can. This says what to do instead. */
export class OutsideCanvas extends Component<{ readonly children: ReactNode }> {
  static getDerivedStateFromError(): object {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state) return this.props.children;
    throw new Error('<Arcade> cannot be inside a <Canvas>. Use <Flyers> from timecapsule-arcade/scene.');
  }
}
