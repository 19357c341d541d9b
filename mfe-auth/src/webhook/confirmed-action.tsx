import { errorMessage, type UseMutationResult } from '@rubrica/shared/api';
import { Button, ConfirmDialog, Notice, type ButtonProps } from '@rubrica/shared/ui';
import { useState, type ReactElement } from 'react';

interface ConfirmedActionProps<Answer> extends Omit<ButtonProps, 'title'> {
  title: string;
  description: string;
  confirmLabel: string;
  destructive?: boolean;
  action: UseMutationResult<Answer, Error, void>;
  onDone: (answer: Answer) => void;
}

/** A button that asks first, and keeps its dialog open to show a failure. */
export function ConfirmedAction<Answer>(props: ConfirmedActionProps<Answer>): ReactElement {
  const { title, description, confirmLabel, destructive, action, onDone, ...button } = props;
  const [isAsking, setAsking] = useState(false);

  function ask(): void {
    action.reset();
    setAsking(true);
  }

  function finish(answer: Answer): void {
    setAsking(false);
    onDone(answer);
  }

  return (
    <>
      <Button variant="outline" onClick={ask} {...button} />
      <ConfirmDialog
        open={isAsking}
        title={title}
        description={description}
        confirmLabel={confirmLabel}
        destructive={destructive}
        loading={action.isPending}
        onClose={() => setAsking(false)}
        onConfirm={() => action.mutate(undefined, { onSuccess: finish })}
      >
        {action.error && <Notice kind="error">{errorMessage(action.error)}</Notice>}
      </ConfirmDialog>
    </>
  );
}
