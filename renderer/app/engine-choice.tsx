import type { JSX } from 'preact';
import { describeLimits } from '../../core/contracts/engines/engine-limits';
import { ENGINE_IDS, type EngineId, ENGINES } from '../../core/contracts/engines/engines';
import type { PhysicsClient } from '../physics/client';
import { Choice } from '../ui/choice';
import './engine-choice.css';

function Limits({ id }: { id: EngineId }): JSX.Element {
  const limits = describeLimits(ENGINES[id].limits);
  return (
    <details class="engine-limits">
      <summary>
        Limits of {ENGINES[id].name} ({limits.length})
      </summary>
      <dl>
        {limits.map(({ subject, text }) => (
          <div key={subject}>
            <dt>{subject}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </details>
  );
}

/** Shows the engine that really runs. Choosing one that cannot load brings a notice that says why. */
export function EngineChoice({ physics }: { physics: PhysicsClient }): JSX.Element {
  const status = physics.engine.value;
  const options = ENGINE_IDS.map((id) => ({
    value: id,
    label: ENGINES[id].name,
    hint: status?.unavailable[id] ?? ENGINES[id].about,
  }));
  return (
    <>
      <Choice
        label="Engine"
        options={options}
        value={status?.id}
        onChange={(id) => physics.setEngine(id)}
      />
      {status && <Limits id={status.id} />}
    </>
  );
}
