import { Component, type ReactNode } from 'react';
import { FailurePanel, reportFailure, type ReportedFailure } from './failure';
import { forgetFailedViews } from './lazy-view';

export interface ErrorBoundaryProps {
  /** The application that it guards, such as `mfe-auth`. */
  source: string;
  /** Replaces the error panel. */
  fallback?: (retry: () => void) => ReactNode;
  children: ReactNode;
}

interface State {
  hasFailed: boolean;
  failure: ReportedFailure | null;
}

export class ErrorBoundary extends Component<ErrorBoundaryProps, State> {
  override state: State = { hasFailed: false, failure: null };

  static getDerivedStateFromError(): Partial<State> {
    return { hasFailed: true };
  }

  override componentDidCatch(error: unknown): void {
    forgetFailedViews();
    this.setState({ failure: reportFailure(this.props.source, error) });
  }

  private readonly retry = (): void => this.setState({ hasFailed: false, failure: null });

  override render(): ReactNode {
    const { hasFailed, failure } = this.state;
    if (!hasFailed) return this.props.children;
    if (this.props.fallback) return this.props.fallback(this.retry);
    return failure && <FailurePanel failure={failure} onRetry={this.retry} />;
  }
}
