/** A key's target does not tell: when a dialog's focused control goes away, that is the page's body. */
export function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog:modal');
}
