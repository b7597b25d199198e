import type { JSX } from 'preact';

/** A cube in mid-tumble. */
export function Logo(): JSX.Element {
  return (
    <svg class="logo" viewBox="-32 -32 64 64" aria-hidden>
      <g transform="rotate(14)" stroke-linejoin="round" stroke-width="2">
        <path d="M0-27 23-13.5 0 0-23-13.5Z" fill="#8cf0a4" stroke="#8cf0a4" />
        <path d="M-23-13.5 0 0V27L-23 13.5Z" fill="#3fd16b" stroke="#3fd16b" />
        <path d="M23-13.5 0 0V27L23 13.5Z" fill="#1d9a50" stroke="#1d9a50" />
      </g>
    </svg>
  );
}
