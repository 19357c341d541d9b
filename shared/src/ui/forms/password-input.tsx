import { Box } from '@chakra-ui/react';
import { Eye, EyeOff } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '../actions/button';
import { Input, type InputProps } from './controls';

export interface PasswordInputProps extends InputProps {
  /** What the toggle says that it shows or hides. */
  secretName?: string;
}

export function PasswordInput({
  secretName = 'contraseña',
  ...rest
}: PasswordInputProps): ReactElement {
  const [isShown, setShown] = useState(false);
  return (
    <Box position="relative" w="full" minW="0">
      <Input
        type={isShown ? 'text' : 'password'}
        autoCapitalize="none"
        spellCheck={false}
        pr="11"
        {...rest}
      />
      <IconButton
        label={`${isShown ? 'Ocultar' : 'Mostrar'} ${secretName}`}
        icon={isShown ? <EyeOff /> : <Eye />}
        variant="text"
        color="neutral.solid"
        position="absolute"
        top="0"
        right="0"
        onClick={() => setShown(!isShown)}
      />
    </Box>
  );
}
