import { useState, type ReactElement } from 'react';
import { Button, Field, Flex, Input, Stack } from '@rubrica/shared/ui';
import { countOf } from '../../sending/count-of';
import type { Editor } from '../editor/use-editor';
import { repeatsOf } from '../layout/edit-items';
import type { MarkItem } from '../layout/items';
import { parsePageRange } from '../layout/page-range';

export function RepeatMark({ editor, mark }: { editor: Editor; mark: MarkItem }): ReactElement {
  const { items, pages } = editor;
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string>();

  const repeat = (wanted: string): void => {
    const range = parsePageRange(wanted, pages.length);
    if (!range.ok) return setProblem(range.problem);
    const repeats = repeatsOf(items, mark, range.pages, pages);
    if (repeats.length === 0) return setProblem('Esta firma ya está en esas páginas');
    editor.commit([...items, ...repeats], {
      say: `La firma se repitió en ${countOf(repeats.length, 'página', 'páginas')}`,
    });
    setTyped('');
    setProblem(undefined);
  };

  return (
    <Stack gap="2">
      <Field label="Repetir en otras páginas" error={problem}>
        <Flex gap="2">
          <Input
            value={typed}
            placeholder="2-5, 8"
            autoComplete="off"
            onChange={(event) => {
              setTyped(event.target.value);
              setProblem(undefined);
            }}
            onKeyDown={(event) => event.key === 'Enter' && repeat(typed)}
          />
          <Button variant="outline" flexShrink={0} onClick={() => repeat(typed)}>
            Repetir
          </Button>
        </Flex>
      </Field>
      <Button variant="outline" onClick={() => repeat(`1-${pages.length}`)}>
        Repetir en todas
      </Button>
    </Stack>
  );
}
