import { ShieldCheck } from 'lucide-react';
import { useState, type ReactElement, type SubmitEvent } from 'react';
import { isTransient } from '@rubrica/shared/api';
import { Box, Button, Field, FileDrop, Grid, Input, Notice, Stack, Text } from '@rubrica/shared/ui';
import { HashProgress } from '../../../lib/hashing/hash-progress';
import { TOKEN_HINT } from '../../../lib/token-file';
import { OriginalError, useCheckToken } from '../api/use-check-token';
import { ChosenFile } from './chosen-file';
import { TokenResult } from './token-result';

export function ConstanciaSection(): ReactElement {
  const [token, setToken] = useState<File>();
  const [original, setOriginal] = useState<File | string>('');
  const [wasTried, setTried] = useState(false);
  const { start, reset, fraction, answer, problem, error } = useCheckToken();

  const isTyped = typeof original === 'string';
  const hasOriginal = !isTyped || original.trim() !== '';
  const blame = error instanceof OriginalError ? 'original' : isTransient(error) ? null : 'token';
  const tokenProblem = wasTried && !token ? 'Elige la constancia o el sello' : undefined;
  const originalProblem = blame === 'original' ? problem : undefined;

  // A result never stays beside files that it is not about.
  const chooseToken = (file: File): void => {
    reset();
    setToken(file);
  };
  const chooseOriginal = (chosen: File | string): void => {
    reset();
    setOriginal(chosen);
  };

  const submit = (event: SubmitEvent): void => {
    event.preventDefault();
    setTried(true);
    if (token && hasOriginal) start({ token, original });
  };

  return (
    <Stack gap="6">
      <Text textStyle="sm">
        Comprueba una constancia NOM-151, o un sello RFC 3161 de cualquier autoridad, contra el
        archivo que ampara.
      </Text>
      <form noValidate onSubmit={submit}>
        <Stack gap="4">
          <Grid
            gap="4"
            templateColumns={{ base: 'minmax(0, 1fr)', md: 'repeat(2, minmax(0, 1fr))' }}
          >
            <Box>
              <FileDrop
                label="1. La constancia o el sello"
                hint={TOKEN_HINT}
                error={tokenProblem ?? (blame === 'token' ? problem : undefined)}
                onFile={chooseToken}
              />
              <ChosenFile file={token} />
            </Box>
            <Box>
              <FileDrop
                label="2. El archivo original"
                hint="No sale de tu equipo"
                error={
                  wasTried && !hasOriginal
                    ? 'Elige el archivo original, o escribe su hash'
                    : isTyped
                      ? undefined
                      : originalProblem
                }
                onFile={chooseOriginal}
              />
              <ChosenFile file={isTyped ? undefined : original} />
            </Box>
          </Grid>
          <Field
            label="O el hash del original, en lugar del archivo"
            error={isTyped ? originalProblem : undefined}
          >
            <Input
              autoComplete="off"
              autoCapitalize="none"
              spellCheck={false}
              fontFamily="mono"
              value={isTyped ? original : ''}
              onChange={({ target }) => chooseOriginal(target.value)}
            />
          </Field>
          {blame === null && <Notice kind="error">{problem}</Notice>}
          <Button
            type="submit"
            alignSelf={{ sm: 'flex-start' }}
            icon={<ShieldCheck />}
            loading={fraction !== null}
          >
            Comprobar
          </Button>
        </Stack>
      </form>
      <HashProgress fraction={fraction} afterwards="Revisando el sello..." onCancel={reset} />
      {answer && <TokenResult {...answer} fileName={isTyped ? undefined : original.name} />}
    </Stack>
  );
}
