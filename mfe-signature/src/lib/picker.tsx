import type { ReactElement, ReactNode } from 'react';
import { ListResults, SearchBox, useLocalListQuery, usePage } from '@rubrica/shared/lists';
import { Box, Card, Flex, Stack, Text } from '@rubrica/shared/ui';

const TAKE = 5;

interface PickerProps<Item> {
  /** The route of a searchable list. */
  path: string;
  /** What it holds, in the plural. */
  things: string;
  placeholder: string;
  empty: ReactElement;
  describe: (item: Item) => string;
  action: (item: Item) => ReactNode;
}

/** A list to search and choose from, inside a dialog. */
export function Picker<Item extends { id: string; name: string }>(
  props: PickerProps<Item>,
): ReactElement {
  const { path, things, placeholder, empty, describe, action } = props;
  const state = useLocalListQuery({});
  const list = { ...state, query: { ...state.query, take: TAKE } };
  const result = usePage<Item>(path, list.query);

  return (
    <Stack gap="3">
      <SearchBox list={list} label={`Buscar ${things}`} placeholder={placeholder} />
      <Card flush boxShadow="none">
        <ListResults
          list={list}
          result={result}
          noMatches={`No encontramos ${things}`}
          empty={empty}
        >
          {(items) => (
            // A full page's height, so that the dialog does not jump under the search.
            <Box as="ul" minH={{ sm: '20.25rem' }} textStyle="sm">
              {items.map((item) => (
                <Flex
                  as="li"
                  key={item.id}
                  aria-label={item.name}
                  align="center"
                  gap="3"
                  px={{ base: '4', md: '6' }}
                  py="3"
                  _notFirst={{ borderTopWidth: '1px' }}
                >
                  <Box flex="1" minW="0" overflowWrap="anywhere">
                    <Text fontWeight="medium">{item.name}</Text>
                    <Text color="fg.muted" lineClamp={2}>
                      {describe(item)}
                    </Text>
                  </Box>
                  {action(item)}
                </Flex>
              ))}
            </Box>
          )}
        </ListResults>
      </Card>
    </Stack>
  );
}
