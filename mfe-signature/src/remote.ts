import { createRemote } from '@rubrica/shared/federation';
import { lazyView } from '@rubrica/shared/ui';
import { definition } from './definition';
import { ListPage } from './features/list/components/list-page';
import { PATHS } from './lib/paths';

export default createRemote(definition, {
  [PATHS.list]: ListPage,
  [PATHS.create]: lazyView(
    async () => (await import('./features/send/components/send-page')).SendPage,
  ),
  [PATHS.details]: lazyView(
    async () => (await import('./features/details/components/details-page')).DetailsPage,
  ),
  [PATHS.verify]: lazyView(
    async () => (await import('./features/verify/components/verify-page')).VerifyPage,
  ),
  [PATHS.search]: lazyView(
    async () => (await import('./features/search/components/search-page')).SearchPage,
  ),
  [PATHS.timestamp]: lazyView(
    async () => (await import('./features/timestamp/components/timestamp-page')).TimestampPage,
  ),
});
