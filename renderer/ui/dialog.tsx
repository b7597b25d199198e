import { X } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { IconButton } from './icon-button';

interface Props {
  onClose: () => void;
  children: ComponentChildren;
}

interface ModalProps extends Props {
  label: string;
  class?: string;
  staysOnClick?: boolean;
}

/** Esc or a click beside it closes it, and the focus goes back where it was. */
export function Modal(props: ModalProps): JSX.Element {
  const { label, onClose, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const dialog = ref.current;
    dialog?.showModal();
    return () => dialog?.close();
  }, []);

  return (
    <dialog
      ref={ref}
      class={`card ${props.class ?? ''}`}
      aria-label={label}
      onCancel={onClose}
      onClick={({ target, currentTarget }) =>
        target === currentTarget && !props.staysOnClick && onClose()
      }
    >
      {children}
    </dialog>
  );
}

export function Dialog({ title, onClose, children }: Props & { title: string }): JSX.Element {
  return (
    <Modal label={title} onClose={onClose}>
      <div class="dialog-body" tabIndex={-1} autofocus>
        <header>
          <h2>{title}</h2>
          <IconButton icon={X} label="Close" shortcut="Esc" onClick={onClose} />
        </header>
        {children}
      </div>
    </Modal>
  );
}
