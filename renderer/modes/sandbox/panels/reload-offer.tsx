import { RefreshCw, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { nameOf } from '../../../../core/formats/files/paths';
import { IconButton } from '../../../ui/icon-button';
import type { SourceFiles } from '../source-files';

export function ReloadOffer({ sources }: { sources: SourceFiles }): JSX.Element | null {
  const file = sources.changed.value;
  if (file === undefined) return null;
  return (
    <div class="reload-offer notice card" role="status">
      <RefreshCw size={18} aria-hidden />
      <p>{nameOf(file)} has changed. Reloading keeps the physics that you set.</p>
      <button class="main" onClick={() => void sources.reload()}>
        Reload
      </button>
      <IconButton icon={X} label="Not now" onClick={sources.dismiss} />
    </div>
  );
}
