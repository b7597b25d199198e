import type { JSX } from 'preact';
import { Dialog } from '../ui/dialog';
import type { DiscardQuestion } from './document-file';

export function DiscardDialog({ noun, answer }: DiscardQuestion): JSX.Element {
  const cancel = (): void => answer('cancel');
  return (
    <Dialog title="Save your changes?" onClose={cancel}>
      <p class="note">The {noun} has changes that will be lost otherwise.</p>
      <div class="dialog-buttons">
        <button onClick={() => answer('discard')}>Discard</button>
        <button onClick={cancel}>Cancel</button>
        <button class="main" onClick={() => answer('save')}>
          Save changes
        </button>
      </div>
    </Dialog>
  );
}
