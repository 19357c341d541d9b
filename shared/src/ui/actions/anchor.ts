import { chakra } from '@chakra-ui/react';

/** A plain link, for addresses that the router does not own. */
export const Anchor = chakra('a', {
  base: {
    color: 'brand.fg',
    fontWeight: 'medium',
    borderRadius: 'sm',
    textUnderlineOffset: '3px',
    _hover: { textDecoration: 'underline' },
    // Inside a sentence, colour alone would not tell it from the text.
    'p > &': { textDecoration: 'underline' },
  },
});
