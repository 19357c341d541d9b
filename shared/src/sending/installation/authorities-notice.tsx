import type { ReactElement } from 'react';
import { TRUST_IMPORT_COMMAND } from '@rubrica/shared/contracts';
import { Notice, Stack } from '@rubrica/shared/ui';
import { Command } from './command';
import { useInstallation } from './use-installation';

interface AuthoritiesNoticeProps {
  /** Someone may sign with nothing but an e.firma. */
  isOnlyWay: boolean;
}

function whatWorks(hasOthers: boolean, isOnlyWay: boolean): string {
  if (!isOnlyWay) return 'Las otras formas de firmar sí funcionan.';
  return hasOthers
    ? 'Sí se puede firmar con un certificado de las otras autoridades instaladas.'
    : 'Quien solo puede usar e.firma tendrá que esperar.';
}

/** Shown until SAT's authorities are installed, without which no real e.firma is accepted. */
export function AuthoritiesNotice({ isOnlyWay }: AuthoritiesNoticeProps): ReactElement | null {
  const { fielAuthorities } = useInstallation();
  if (fielAuthorities === 'sat') return null;
  const hasOthers = fielAuthorities === 'other';
  const blocking = hasOthers ? 'warning' : 'error';

  return (
    <Notice
      kind={isOnlyWay ? blocking : 'info'}
      title={
        isOnlyWay
          ? 'Todavía nadie puede firmar con su e.firma del SAT'
          : 'La e.firma del SAT aún no está activa'
      }
    >
      <Stack gap="2">
        <p>
          {whatWorks(hasOthers, isOnlyWay)} Faltan las autoridades del SAT, que quien administra el
          servidor instala con:
        </p>
        <Command>{TRUST_IMPORT_COMMAND}</Command>
      </Stack>
    </Notice>
  );
}
