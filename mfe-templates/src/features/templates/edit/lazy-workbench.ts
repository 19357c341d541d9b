import { lazyView } from '@rubrica/shared/ui';
import type { Workbench as Loaded } from './workbench';

/** The editor downloads while the PDF is being chosen or fetched. */
export async function loadWorkbench(): Promise<typeof Loaded> {
  return (await import('./workbench')).Workbench;
}

export const Workbench = lazyView(loadWorkbench);
