import { Center, chakra, Stack, Text } from '@chakra-ui/react';
import { Upload } from 'lucide-react';
import { useId, useState, type ChangeEvent, type DragEvent, type ReactElement } from 'react';

export interface FileDropProps {
  /** What it shows, and the accessible name of its file input. */
  label: string;
  hint?: string;
  /** Filters the picker only. A dropped file can be anything, so the caller checks it. */
  accept?: string;
  error?: string;
  disabled?: boolean;
  onFile: (file: File) => void;
}

export function FileDrop({
  label,
  hint,
  accept,
  error,
  disabled,
  onFile,
}: FileDropProps): ReactElement {
  const id = useId();
  const [isOver, setOver] = useState(false);
  const [hasSeveral, setSeveral] = useState(false);
  const problem = hasSeveral ? 'Elige un solo archivo' : error;

  function take([file, ...others]: File[]): void {
    if (disabled || !file) return;
    setSeveral(others.length > 0);
    if (others.length === 0) onFile(file);
  }

  function handleDragOver(event: DragEvent): void {
    event.preventDefault();
    setOver(!disabled);
  }

  function handleDrop(event: DragEvent): void {
    event.preventDefault();
    setOver(false);
    take(Array.from(event.dataTransfer.files));
  }

  function handleChange({ target }: ChangeEvent<HTMLInputElement>): void {
    take(Array.from(target.files ?? []));
    // Otherwise choosing the same file again would fire nothing.
    target.value = '';
  }

  return (
    <Stack gap="1.5">
      <chakra.label
        position="relative"
        display="block"
        px="6"
        py="8"
        borderWidth="1px"
        borderStyle="dashed"
        borderColor={problem ? 'error.solid' : 'border.emphasized'}
        rounded="xl"
        bg={isOver ? 'brand.subtle' : 'bg.subtle'}
        textAlign="center"
        textStyle="sm"
        cursor={disabled ? 'not-allowed' : 'pointer'}
        _hover={{ borderColor: 'brand.fg' }}
        _focusWithin={{ outline: '2px solid', outlineColor: 'brand.fg', outlineOffset: '-1px' }}
        onDragOver={handleDragOver}
        onDragLeave={() => setOver(false)}
        onDrop={handleDrop}
      >
        <chakra.input
          type="file"
          srOnly
          accept={accept}
          disabled={disabled}
          aria-label={label}
          aria-describedby={`${id}-hint ${id}-error`}
          onChange={handleChange}
        />
        <Center
          as="span"
          boxSize="10"
          mx="auto"
          mb="3"
          rounded="lg"
          bg="brand.subtle"
          color="brand.fg"
        >
          <Upload size={20} />
        </Center>
        <chakra.span display="block" fontWeight="medium">
          {label}
        </chakra.span>
        <chakra.span id={`${id}-hint`} display="block" mt="1" color="fg.muted">
          {hint}
        </chakra.span>
      </chakra.label>
      {problem && (
        <Text id={`${id}-error`} role="alert" color="fg.error" textStyle="sm">
          {problem}
        </Text>
      )}
    </Stack>
  );
}
