import { Cpu, Snail } from 'lucide-preact';
import type { JSX } from 'preact';
import { ENGINES } from '../../core/contracts/engines/engines';
import { plural } from '../../core/text/words';
import type { Services } from './services';

/** Under this share of the wanted speed, the slowdown is worth a mention. */
const NOTICEABLE_PACE = 0.92;

export function StatusBar({
  services: { shell, physics, viewport },
}: {
  services: Services;
}): JSX.Element {
  const engine = physics.engine.value;
  const {
    tick = 0,
    awake = 0,
    bodies = 0,
    tickMs = 0,
    pace = 1,
    lastsMs,
  } = viewport.readout.value ?? {};
  const drawing = viewport.drawing.value;
  const rate = drawing?.framesPerSecond;
  const isAuto = shell.settings.value.quality === 'auto';
  const hidesCounts = shell.screen.value === 'breakout' && !shell.settings.value.countsInPlay;

  return (
    <footer class="status-bar" data-still={lastsMs === 0}>
      <span class="engine" title={engine && ENGINES[engine.id].about}>
        <Cpu size={14} aria-hidden />
        <b data-testid="engine">{engine && ENGINES[engine.id].name}</b>
        {engine && `${engine.threads} ${plural(engine.threads, 'thread')}`}
      </span>
      <span hidden={hidesCounts}>
        Tick <b data-testid="tick">{tick}</b>
      </span>
      <span hidden={hidesCounts}>
        <b data-testid="awake">{awake}</b> awake of <b data-testid="bodies">{bodies}</b>
      </span>
      <span hidden={hidesCounts}>
        Step <b data-testid="step-time">{tickMs.toFixed(1)}</b> ms
      </span>
      {pace < NOTICEABLE_PACE && (
        <span class="slow" data-testid="slow">
          <Snail size={14} aria-hidden />
          Physics cannot keep up: {Math.round(100 * pace)}% speed
        </span>
      )}
      <span
        class="frame-rate"
        data-testid="drawing"
        data-sample={drawing?.time}
        data-frames={drawing?.frames}
        data-calls={drawing?.calls}
        data-resources={drawing?.resources}
      >
        {rate === undefined ? (
          'Still'
        ) : (
          <>
            <b>{rate.toFixed(rate < 1 ? 1 : 0)}</b> fps
          </>
        )}
      </span>
      <button title="Change the picture quality" onClick={() => (shell.dialog.value = 'settings')}>
        Quality <b data-testid="quality">{drawing?.quality.level}</b>
        {isAuto && '(auto)'}
      </button>
    </footer>
  );
}
