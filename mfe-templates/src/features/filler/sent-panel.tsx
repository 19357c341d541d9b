import { useEffect, useRef, type ReactElement } from 'react';
import { CHANNEL_WORDS, type CreatedDocument } from '@rubrica/shared/contracts';
import { hasRoute } from '@rubrica/shared/federation';
import { channelOf, countOf, isChannelSetUp } from '@rubrica/shared/sending';
import { Button, ButtonLink, Card, Flex, StatePanel } from '@rubrica/shared/ui';
import { castingOf, type Filling } from './filling';

interface SentPanelProps {
  created: CreatedDocument;
  filling: Filling;
  onAnother: () => void;
}

function whatFollows(filling: Filling): string {
  const castings = filling.blueprint.roles.map((role) => castingOf(filling, role));
  const people = castings.flatMap(({ person, isFree }) => (isFree ? [] : person));
  const free = castings.length - people.length;
  const silent = [...new Set(people.map(channelOf))].filter((one) => !isChannelSetUp(one));

  let invites = filling.rules.ordered
    ? 'Cada firmante recibirá su invitación cuando sea su turno.'
    : 'Las invitaciones van en camino.';
  if (people.length === 0) invites = 'Todavía no tiene firmantes.';
  else if (!filling.rules.sendEmailToUser)
    invites = 'Copia en su página el enlace de cada firmante.';
  else if (silent.length > 0) {
    const channels = silent.map((channel) => CHANNEL_WORDS[channel]).join(' ni por ');
    invites = `Esta instalación no envía nada por ${channels}. Copia esos enlaces en la página del documento.`;
  }
  return free > 0 ? `${invites} Falta asignar ${countOf(free, 'lugar', 'lugares')}.` : invites;
}

export function SentPanel({ created, filling, onAnother }: SentPanelProps): ReactElement {
  const { proceedingId } = filling.references;
  const details = `/advanced-signature/company/details/${created.id}`;
  const proceeding = `/advanced-signature/company/proceeding/details/${proceedingId}`;

  // The button that had the focus is gone, and it was far down the page.
  const panel = useRef<HTMLDivElement>(null);
  useEffect(() => {
    window.scrollTo(0, 0);
    panel.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Card>
      <div ref={panel} role="status" tabIndex={-1} style={{ outline: 'none' }}>
        <StatePanel
          state="already-completed"
          title="Documento listo para firmarse"
          description={whatFollows(filling)}
        >
          <Flex wrap="wrap" justify="center" gap="2">
            {hasRoute(details) && <ButtonLink to={details}>Ver documento</ButtonLink>}
            {proceedingId && hasRoute(proceeding) && (
              <ButtonLink to={proceeding} variant="outline">
                Ver expediente
              </ButtonLink>
            )}
            <Button variant="outline" onClick={onAnother}>
              Enviar otro
            </Button>
          </Flex>
        </StatePanel>
      </div>
    </Card>
  );
}
