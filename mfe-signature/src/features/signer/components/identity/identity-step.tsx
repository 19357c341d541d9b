import type { ReactElement } from 'react';
import { IdentityResult } from './identity-result';
import type { IdentityProps } from './identity-props';
import { WidgetCard } from './widget-card';
import '../../styles/identity.css';

/** Between reading and the fields, for a signer whose identity the company asks for. */
export function IdentityStep(props: IdentityProps): ReactElement | null {
  const { kyc } = props.view.signer;
  if (kyc === null) return null;
  if (kyc === 'needed' || kyc === 'in_progress') return <WidgetCard {...props} />;
  return <IdentityResult {...props} state={kyc} />;
}
