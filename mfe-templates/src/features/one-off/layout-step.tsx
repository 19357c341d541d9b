import { ArrowRight } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { LayoutEditor, layoutProblems, type LayoutEditorHandle } from '@rubrica/shared/pdf';
import { FileSummary, LayoutNotice, useAttempts } from '@rubrica/shared/sending';
import { Box, Button, Card, chakra, Stack } from '@rubrica/shared/ui';
import { RolesRow } from './roles-row';
import { isLaidOut, toBlueprint, withUpload, type Sketch } from './sketch';

interface LayoutStepProps {
  sketch: Sketch;
  onChange: (edit: (sketch: Sketch) => Sketch) => void;
  /** Called only with nothing left to mend. */
  onDone: () => void;
}

export function LayoutStep({ sketch, onChange, onDone }: LayoutStepProps): ReactElement {
  const { upload, items } = sketch;
  const editor = useRef<LayoutEditorHandle>(null);
  const { form, wasRefused, refuse } = useAttempts(null);

  return (
    <chakra.fieldset ref={form} aria-label="Campos del PDF" display="grid" gap="6" minW="0">
      <Card>
        <Stack gap="5">
          <FileSummary
            upload={upload}
            onReplace={(replacement) => onChange((last) => withUpload(last, replacement))}
          />
          <RolesRow
            sketch={sketch}
            showsProblems={wasRefused}
            onChange={(changed) => onChange(() => changed)}
          />
        </Stack>
      </Card>
      <Card flush>
        <Box h={{ base: '80vh', xl: 'calc(100vh - 11rem)' }} minH="96">
          <LayoutEditor
            ref={editor}
            file={upload.file}
            pages={upload.pages}
            mode="template"
            roles={toBlueprint(sketch).roles}
            items={items}
            onChange={(changed) => onChange((last) => ({ ...last, items: changed }))}
          />
        </Box>
      </Card>
      {wasRefused && (
        <LayoutNotice
          problems={layoutProblems(items, 'template')}
          onShow={(id) => editor.current?.select(id)}
        />
      )}
      <Button
        icon={<ArrowRight />}
        justifySelf={{ sm: 'end' }}
        onClick={isLaidOut(sketch) ? onDone : refuse}
      >
        Continuar
      </Button>
    </chakra.fieldset>
  );
}
