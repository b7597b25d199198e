import { Check, Delete } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH } from '../../../../core/contracts/ipc/breakout-records';
import { MenuButton } from './menu';

const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('');

interface Props {
  lastName: string;
  /** A gamepad has no letters of its own. */
  withLetters: boolean;
  onDone: (name: string) => void;
}

export function NameEntry({ lastName, withLetters, onDone }: Props): JSX.Element {
  const [name, setName] = useState('');
  const done = (): void => onDone(name.trim() || lastName);
  return (
    <>
      <label class="name-entry">
        A high score! Your name
        <input
          data-main
          value={name}
          placeholder={lastName}
          maxLength={MAX_NAME_LENGTH}
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault(); // Or the same press would work the next screen's button.
            done();
          }}
        />
      </label>
      {withLetters && (
        <div class="letters">
          {LETTERS.map((letter) => (
            <button key={letter} onClick={() => setName((name + letter).slice(0, MAX_NAME_LENGTH))}>
              {letter}
            </button>
          ))}
          <button aria-label="Delete" onClick={() => setName(name.slice(0, -1))}>
            <Delete size={15} aria-hidden />
          </button>
        </div>
      )}
      <MenuButton main icon={Check} label="Save" shortcut="Enter" onClick={done} />
    </>
  );
}
