import type { Company } from '@rubrica/shared/contracts';
import { lazyView, SkeletonRows, type Section } from '@rubrica/shared/ui';
import { Suspense, type ComponentType } from 'react';
import { ProfileSection } from './profile-section';

interface SectionProps {
  company: Company;
}

/** `id` is the value of `?section`. A lazy view is downloaded when its tab is first opened. */
const SECTIONS: { id: string; label: string; View: ComponentType<SectionProps> }[] = [
  { id: 'profile', label: 'Perfil', View: ProfileSection },
  {
    id: 'verification',
    label: 'Verificación',
    View: lazyView(
      async () => (await import('../verification/verification-section')).VerificationSection,
    ),
  },
  {
    id: 'keys',
    label: 'Llaves',
    View: lazyView<SectionProps>(async () => (await import('../integrations/keys-card')).KeysCard),
  },
  {
    id: 'access',
    label: 'Accesos',
    View: lazyView(async () => (await import('../integrations/access-section')).AccessSection),
  },
  {
    id: 'webhook',
    label: 'Webhook',
    View: lazyView<SectionProps>(
      async () => (await import('../webhook/webhook-section')).WebhookSection,
    ),
  },
];

export function sectionsOf(company: Company): Section[] {
  return SECTIONS.map(({ id, label, View }) => ({
    id,
    label,
    content: (
      <Suspense fallback={<SkeletonRows />}>
        <View company={company} />
      </Suspense>
    ),
  }));
}
