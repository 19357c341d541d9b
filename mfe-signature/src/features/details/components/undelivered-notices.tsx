import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import type { DocumentDetails, SignerDetails } from '@rubrica/shared/contracts';
import { Button, Flex, formatDateTime, Notice, Text } from '@rubrica/shared/ui';
import { describeUndelivered } from './describe-undelivered';
import { ResendButton } from './resend-button';

interface UndeliveredNoticesProps {
  document: DocumentDetails;
  onCorrect: (signer: SignerDetails) => void;
}

export function UndeliveredNotices({ document, onCorrect }: UndeliveredNoticesProps): ReactElement {
  return (
    <>
      {document.undelivered.map((notice) => {
        const { title, cause, nextStep, correctable, canResend } = describeUndelivered(
          notice,
          document,
        );
        return (
          <Notice
            key={`${notice.kind} ${notice.signerId}`}
            kind={correctable && notice.state === 'failed' ? 'error' : 'warning'}
            title={title}
            overflowWrap="anywhere"
          >
            <p>
              {cause} {nextStep}
            </p>
            <Text mt="0.5" textStyle="xs">
              Último intento: {formatDateTime(notice.time)}
            </Text>
            {correctable && (
              <Flex wrap="wrap" gap="2" mt="3">
                <Button
                  variant="outline"
                  size="small"
                  icon={<Pencil />}
                  onClick={() => onCorrect(correctable)}
                >
                  Corregir datos
                </Button>
                {canResend && (
                  <ResendButton document={document} signer={correctable}>
                    Reenviar invitación
                  </ResendButton>
                )}
              </Flex>
            )}
          </Notice>
        );
      })}
    </>
  );
}
