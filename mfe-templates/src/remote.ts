import { createRemote } from '@rubrica/shared/federation';
import { lazyView } from '@rubrica/shared/ui';
import { definition } from './definition';

export default createRemote(definition, {
  '/pdf-signer/new': lazyView(
    async () => (await import('./features/one-off/one-off-page')).OneOffPage,
  ),
  '/pdf-signer/filler/:id': lazyView(
    async () => (await import('./features/filler/filler-page')).FillerPage,
  ),
  '/templates/bulk': lazyView(
    async () => (await import('./features/bulk/components/list/bulk-list-page')).BulkListPage,
  ),
  '/templates/bulk/new': lazyView(
    async () => (await import('./features/bulk/components/upload/new-bulk-page')).NewBulkPage,
  ),
  '/templates/bulk/:id': lazyView(
    async () => (await import('./features/bulk/components/bulk-page')).BulkPage,
  ),
  '/templates': lazyView(
    async () => (await import('./features/templates/list/templates-page')).TemplatesPage,
  ),
  '/templates/create': lazyView(
    async () => (await import('./features/templates/edit/create-page')).CreatePage,
  ),
  '/templates/:id': lazyView(
    async () => (await import('./features/templates/edit/edit-page')).EditPage,
  ),
});
