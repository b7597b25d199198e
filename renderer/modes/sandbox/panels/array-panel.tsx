import type { JSX } from 'preact';
import { PATTERNS } from '../../../../core/document/operations/patterns';
import { isBody } from '../../../../core/document/operations/scope';
import { vec3At } from '../../../../core/math/vectors';
import { counted } from '../../../../core/text/words';
import { ActionButtons } from '../../../actions/action-button';
import { NumberRow } from '../../../ui/number-row';
import { Warning } from '../../../ui/warning';
import { ARRAY_IDS } from '../actions/arrange';
import type { SandboxParts } from '../parts';

export function ArrayPanel({
  tools: { array },
  selected,
  services,
}: SandboxParts): JSX.Element | null {
  const session = array.session.value;
  if (!session) return null;
  const pattern = PATTERNS[session.pattern];
  const bodies = pattern.count(session.values) * selected.entities.value.filter(isBody).length;

  function change(key: string, part: number, value: number): void {
    const now = array.session.value?.values[key];
    array.change({ [key]: typeof now === 'object' ? vec3At(now.with(part, value), 0) : value });
  }
  const closing = (close: () => void) => (): void => {
    close();
    services.viewport.focus();
  };

  return (
    <div class="fields inspector">
      <div class="actions toolbar" role="toolbar" aria-label="Pattern">
        <ActionButtons ids={ARRAY_IDS} />
      </div>
      {Object.entries(pattern.fields).map(([key, { isWhole, ...field }]) => (
        <NumberRow
          key={`${session.pattern} ${key}`}
          {...field}
          {...(isWhole && { decimals: 0, precise: false })}
          values={[session.values[key]].flat()}
          onChange={(part, value) => change(key, part, value)}
        />
      ))}
      {session.problem && <Warning>{session.problem}</Warning>}
      <div class="dialog-buttons">
        <button onClick={closing(array.cancel)}>
          Cancel <kbd aria-hidden>Esc</kbd>
        </button>
        <button
          class="main"
          disabled={session.problem !== undefined}
          onClick={closing(array.apply)}
        >
          Make {counted(bodies, 'body', 'bodies')} <kbd aria-hidden>↵</kbd>
        </button>
      </div>
    </div>
  );
}
