import { CircleAlert, CircleCheck, Clock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { problemOf } from '../../api/problems';
import type { Tone } from '../../flow/outcome';
import { Button } from './button';
import { Title } from './title';

const ICONS = { success: CircleCheck, waiting: Clock, stopped: CircleAlert };

interface StatusCardProps {
  tone: Tone;
  title: string;
  text: string;
  children?: ReactNode;
}

export function StatusCard({ tone, title, text, children }: StatusCardProps): ReactElement {
  const Icon = ICONS[tone];
  return (
    <section className="card stack">
      <span className={`emblem ${tone}`}>
        <Icon size={28} aria-hidden />
      </span>
      <Title>{title}</Title>
      <p className="muted">{text}</p>
      {children}
    </section>
  );
}

export function LoadingCard(): ReactElement {
  return (
    <div className="card stack" role="status" aria-label="Cargando...">
      <span className="skeleton emblem" />
      <span className="skeleton" />
      <span className="skeleton tall" />
      <span className="skeleton" />
    </div>
  );
}

interface FailureCardProps {
  error: unknown;
  onRetry: () => void;
  children?: ReactNode;
}

export function FailureCard({ error, onRetry, children }: FailureCardProps): ReactElement {
  return (
    <StatusCard tone="stopped" title="¡Ups! Algo salió mal" text={problemOf(error)}>
      <Button onClick={onRetry}>Recargar</Button>
      {children}
    </StatusCard>
  );
}
