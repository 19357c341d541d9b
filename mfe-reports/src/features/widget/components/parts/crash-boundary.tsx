import { Component, type ReactNode } from 'react';
import { FailureScreen } from './status-screens';

/** Catches a step that did not download. The server keeps the person's place through the reload. */
export class CrashBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error === null ? this.props.children : <FailureScreen error={error} />;
  }
}
