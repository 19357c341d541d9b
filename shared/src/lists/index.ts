export { ExportButton } from './export-button';
export { FilterChip } from './filter-chip';
export { FilterSelect } from './filter-select';
export { ANY_ID, type ListQuery } from './list-query';
export { ListResults } from './list-results';
export { ListToolbar } from './list-toolbar';
export { SearchBox } from './search-box';
export { useListQuery, useLocalListQuery, type ListState } from './use-list-query';
export { usePage } from './use-page';
