import { useState, type ReactElement } from 'react';
import { identityApi } from '@rubrica/shared/api';
import { KYC_RULES, type Report, type StartedReport } from '@rubrica/shared/contracts';
import { Checkbox } from '@rubrica/shared/ui';
import { FormDialog } from '../../../../lib/form-dialog';
import { LinkDialog } from '../../../../lib/link-dialog';
import { useReportChange } from '../../api/use-report';

interface FreshLinkDialogProps {
  report: Report;
  onClose: () => void;
}

export function FreshLinkDialog({ report, onClose }: FreshLinkDialogProps): ReactElement {
  const address = report.email ?? report.phone;
  const [sendLink, setSendLink] = useState(address !== null);
  const request = useReportChange(report.id, (options) =>
    identityApi.post<StartedReport>('services/report/link', { sendLink }, options),
  );
  if (request.data) return <LinkDialog started={request.data} onClose={onClose} />;

  return (
    <FormDialog
      title="Enlace nuevo"
      description={`La persona sigue donde se quedó, con otras ${KYC_RULES.tokenHours} horas. Los enlaces anteriores sirven hasta que venzan.`}
      submitLabel="Crear enlace"
      request={request}
      onSubmit={() => request.mutate()}
      onClose={onClose}
    >
      {address && (
        <Checkbox checked={sendLink} onChange={({ target }) => setSendLink(target.checked)}>
          Enviarlo a {address}
        </Checkbox>
      )}
    </FormDialog>
  );
}
