import { lazy, type ComponentType, type FunctionComponent } from 'react';

const pendingResets = new Set<() => void>();

/**
 * Called once a failure is on screen. Any earlier, React's own re-render would find a fresh
 * loader and fetch for ever instead of showing the error.
 */
export function forgetFailedViews(): void {
  pendingResets.forEach((reset) => reset());
  pendingResets.clear();
}

/** `React.lazy` remembers a failed download for good. This one tries again after a retry. */
export function lazyView<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): FunctionComponent<Props> {
  async function loadOrRemember(): Promise<{ default: ComponentType<Props> }> {
    try {
      return { default: await load() };
    } catch (error) {
      pendingResets.add(() => (View = lazy(loadOrRemember)));
      throw error;
    }
  }

  let View = lazy(loadOrRemember);
  return function LazyView(props) {
    return <View {...props} />;
  };
}
