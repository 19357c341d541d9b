import { Component, type ReactNode } from 'react';

interface CrashBoundaryProps {
  /** It should offer a reload, which the person's work survives. */
  fallback: (error: unknown) => ReactNode;
  children: ReactNode;
}

/** Catches a part of the page that did not download. */
export class CrashBoundary extends Component<CrashBoundaryProps, { error: unknown }> {
  override state = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    const { error } = this.state;
    return error === null ? this.props.children : this.props.fallback(error);
  }
}
