import { TriangleAlert, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { IconButton } from '../ui/icon-button';
import type { Shell } from './shell';

export function Notices({ shell }: { shell: Shell }): JSX.Element {
  return (
    <div class="notices">
      {shell.notices.value.map((text) => (
        <div key={text} class="notice card" role="alert">
          <TriangleAlert size={18} aria-hidden />
          <p>{text}</p>
          <IconButton icon={X} label="Dismiss" onClick={() => shell.dismiss(text)} />
        </div>
      ))}
    </div>
  );
}
