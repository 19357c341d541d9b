import { ArrowRight, Check, Link2, RefreshCw, X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { STANDING_WORDS, type Decision, type Report } from '@rubrica/shared/contracts';
import { Box, Button, ButtonLink, Card, Flex, Heading, Text } from '@rubrica/shared/ui';
import { reportPath } from '../../../../lib/paths';
import { useReviewQueue } from '../../../../lib/report-list';
import { allowedOn } from '../../rules/allowed';
import { describeStanding } from './describe-standing';
import { EndDialog } from './end-dialog';
import { FreshLinkDialog } from './fresh-link-dialog';
import { RecaptureDialog } from './recapture-dialog';
import { ReviewDialog } from './review-dialog';

type Asking = Decision | 'recapture' | 'link' | 'end';

function NextInQueue({ after }: { after: string }): ReactElement | null {
  const next = useReviewQueue().data?.items.find(({ id }) => id !== after);
  if (!next) return null;
  return (
    <ButtonLink to={reportPath(next.id)} icon={<ArrowRight />}>
      Siguiente por revisar
    </ButtonLink>
  );
}

/** Where the report stands, and what the company can do about it. */
export function DecisionCard({ report }: { report: Report }): ReactElement {
  const [asking, setAsking] = useState<Asking | null>(null);
  const { standing, review } = report;
  const allowed = allowedOn(report);
  const ask = { report, onClose: () => setAsking(null) };

  return (
    <Card gridArea="decision">
      <Flex wrap="wrap" align="center" gap="4">
        <Box flex="1 1 20rem" minW="0" textStyle="sm">
          <Heading as="h2" size="md">
            {STANDING_WORDS[standing]}
          </Heading>
          <Text mt="0.5" color="fg.muted">
            {describeStanding(report)}
          </Text>
          {review?.note && <Text mt="2">«{review.note}»</Text>}
        </Box>
        <Flex wrap="wrap" gap="2" maxW="full" css={{ '& > *': { flexGrow: 1 } }}>
          {allowed.resume && (
            <>
              <Button variant="outline" onClick={() => setAsking('end')}>
                Terminar como está
              </Button>
              <Button icon={<Link2 />} onClick={() => setAsking('link')}>
                Enlace nuevo
              </Button>
            </>
          )}
          {allowed.recapture && (
            <Button variant="outline" icon={<RefreshCw />} onClick={() => setAsking('recapture')}>
              Pedir otra captura
            </Button>
          )}
          {allowed.reject && (
            <Button variant="outline" icon={<X />} onClick={() => setAsking('rejected')}>
              Rechazar
            </Button>
          )}
          {allowed.approve && (
            <Button
              variant={standing === 'review' ? 'primary' : 'outline'}
              icon={<Check />}
              onClick={() => setAsking('approved')}
            >
              Aprobar
            </Button>
          )}
          {review && <NextInQueue after={report.id} />}
        </Flex>
      </Flex>
      {(asking === 'approved' || asking === 'rejected') && (
        <ReviewDialog {...ask} decision={asking} />
      )}
      {asking === 'recapture' && <RecaptureDialog {...ask} />}
      {asking === 'link' && <FreshLinkDialog {...ask} />}
      {asking === 'end' && <EndDialog {...ask} />}
    </Card>
  );
}
