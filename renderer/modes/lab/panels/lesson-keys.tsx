import type { JSX } from 'preact';
import type { Brief } from '../../../../core/contracts/lab';
import { Keys } from '../../../ui/keys';

export function LessonKeys({ brief }: { brief: Brief }): JSX.Element | null {
  if (!brief.keys) return null;
  return (
    <p class="lesson-keys">
      {brief.keys.map(({ keys, does }) => (
        <span key={does}>
          <Keys keys={keys} /> {does}
        </span>
      ))}
    </p>
  );
}
