import { createRemote } from '@rubrica/shared/federation';
import { lazyView } from '@rubrica/shared/ui';
import { definition } from './definition';
import { loadElement } from './test-page/load-element';

export default createRemote(definition, {
  '/components': lazyView(async () => {
    const [page] = await Promise.all([import('./test-page/components-page'), loadElement()]);
    return page.ComponentsPage;
  }),
});
