import { createRemote } from '@rubrica/shared/federation';
import { lazyView } from '@rubrica/shared/ui';
import { definition } from './definition';
import { ListPage } from './features/list/list-page';
import { PATHS } from './lib/paths';

export default createRemote(definition, {
  [PATHS.list]: ListPage,
  [PATHS.report]: lazyView(
    async () => (await import('./features/report/components/report-page')).ReportPage,
  ),
});
