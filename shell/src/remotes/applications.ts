import type { MountProps, RemoteLifecycles } from '@rubrica/shared/federation';
import {
  addErrorHandler,
  getAppStatus,
  registerApplication,
  setBootstrapMaxTime,
  setMountMaxTime,
  setUnmountMaxTime,
  SKIP_BECAUSE_BROKEN,
  start,
  triggerAppChange,
  unregisterApplication,
} from 'single-spa';

const LIFECYCLE_LIMIT_MS = 10_000;

interface Showing {
  name: string;
  onError: (error: Error) => void;
}

/** The shell's router decides what shows, because it knows the guard and the layouts. */
let showing: Showing | null = null;

/** A remote keeps its element for good, and the element moves from one layout to another. */
const elements = new Map<string, HTMLElement>();

export function startApplications(): void {
  // A lifecycle that never ends would stop single-spa for every remote.
  for (const setLimit of [setBootstrapMaxTime, setMountMaxTime, setUnmountMaxTime]) {
    setLimit(LIFECYCLE_LIMIT_MS, true, LIFECYCLE_LIMIT_MS);
  }
  addErrorHandler((error) => {
    if (error.appOrParcelName === showing?.name) showing.onError(error);
    else console.error(error);
  });
  start();
}

/**
 * Takes lifecycles that are already downloaded. single-spa holds back every navigation while it
 * loads an application, so one slow remote would otherwise freeze the whole shell.
 */
export async function ensureRegistered(name: string, lifecycles: RemoteLifecycles): Promise<void> {
  if (getAppStatus(name) === SKIP_BECAUSE_BROKEN) await unregisterApplication(name);
  if (getAppStatus(name) !== null) return;
  const domElement = document.createElement('div');
  domElement.dataset.remote = name;
  elements.set(name, domElement);
  registerApplication<MountProps>({
    name,
    app: () => Promise.resolve(lifecycles),
    activeWhen: () => showing?.name === name,
    customProps: { domElement },
  });
}

/** Mounts a registered remote in `slot` until the returned function is called. */
export function showApplication(
  name: string,
  slot: HTMLElement,
  onError: Showing['onError'],
): () => void {
  const element = elements.get(name);
  if (!element) throw new Error(`${name} is not registered.`);
  slot.append(element);
  showing = { name, onError };
  void triggerAppChange();

  return () => {
    element.remove();
    showing = null;
    void triggerAppChange();
  };
}
