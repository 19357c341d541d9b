import { ChevronDown } from 'lucide-react';
import { useId, useState, type ReactElement, type ReactNode } from 'react';
import { Box, chakra } from '@rubrica/shared/ui';

interface FoldProps {
  title: string;
  /** What is set inside, shown while it is folded. */
  summary?: string;
  /** Unfolds it, so that no problem is hidden. */
  hasProblem?: boolean;
  children: ReactNode;
}

/** Settings that most sendings leave alone. */
export function Fold({ title, summary, hasProblem, children }: FoldProps): ReactElement {
  const id = useId();
  const [isOpen, setOpen] = useState(false);
  if (hasProblem && !isOpen) setOpen(true);

  return (
    <Box>
      <chakra.button
        type="button"
        display="flex"
        alignItems="center"
        gap="3"
        w="full"
        minH="11"
        rounded="md"
        textAlign="start"
        textStyle="sm"
        cursor="pointer"
        aria-expanded={isOpen}
        aria-controls={id}
        onClick={() => setOpen(!isOpen)}
      >
        <chakra.span flex="1" minW="0">
          <chakra.span display="block" fontWeight="semibold">
            {title}
          </chakra.span>
          {!isOpen && summary && (
            <chakra.span display="block" color="fg.muted" overflowWrap="anywhere">
              {summary}
            </chakra.span>
          )}
        </chakra.span>
        <chakra.span color="fg.muted" transform={isOpen ? 'rotate(180deg)' : undefined}>
          <ChevronDown size={18} />
        </chakra.span>
      </chakra.button>
      <Box id={id} pt="2" hidden={!isOpen}>
        {isOpen && children}
      </Box>
    </Box>
  );
}
