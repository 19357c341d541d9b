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
  [PATHS.proceedings]: lazyView(
    async () =>
      (await import('./features/proceedings/components/proceedings-page')).ProceedingsPage,
  ),
  [PATHS.proceeding]: lazyView(
    async () => (await import('./features/proceedings/components/proceeding-page')).ProceedingPage,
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
