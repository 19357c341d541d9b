import { Component, type ReactNode } from 'react';
import { FailureCard } from './status-card';

/** Catches a part of the page that did not download. The signer's work survives the reload. */
export class CrashBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    if (this.state.error === null) return this.props.children;
    return <FailureCard error={this.state.error} onRetry={() => window.location.reload()} />;
  }
}
