import type { JSX } from 'preact';
import { ENGINE_IDS, ENGINES } from '../../physics-worker/protocol/engines';
import type { PhysicsClient } from '../physics/client';
import { Choice } from '../ui/choice';

/** Shows the engine that really runs. Choosing one that cannot load brings a notice that says why. */
export function EngineChoice({ physics }: { physics: PhysicsClient }): JSX.Element {
  const status = physics.engine.value;
  const options = ENGINE_IDS.map((id) => ({
    value: id,
    label: ENGINES[id].name,
    hint: status?.unavailable[id] ?? ENGINES[id].about,
  }));
  return (
    <Choice
      label="Engine"
      options={options}
      value={status?.id}
      onChange={(id) => physics.setEngine(id)}
    />
  );
}
