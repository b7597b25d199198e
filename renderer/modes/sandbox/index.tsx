import { Boxes } from 'lucide-preact';
import { MathUtils, Vector3 } from 'three';
import type { Impact } from '../../../physics-worker/protocol/sandbox';
import type { Services } from '../../app/services';
import { listenForShortcuts, type Shortcut } from '../../input/shortcuts';
import type { Mode } from '../mode';
import { SandboxController } from './controller';
import { impactSound } from './impact-sound';
import { Panel } from './panel';
import { Transport } from './transport';
import { SandboxView } from './view';

const KEYS: Mode['keys'] = {
  Sandbox: [
    { keys: ['Tab'], does: 'Pause or resume' },
    { keys: ['N'], does: 'Single step' },
    { keys: ['T'], does: 'Slow motion' },
    { keys: ['R'], does: 'Reset' },
    { keys: ['Enter'], does: 'Next drop height' },
    { keys: ['P'], does: 'Show or hide the panel' },
    { keys: ['Shift Tab'], does: 'From the view to the controls' },
    { keys: ['Esc'], does: 'Free the mouse, then go home' },
  ],
  'Sandbox camera': [
    { keys: ['W', 'A', 'S', 'D'], does: 'Fly' },
    { keys: ['E', 'Space'], does: 'Up' },
    { keys: ['Q', 'C'], does: 'Down' },
    { keys: ['Shift'], does: 'Faster' },
    { keys: ['Click'], does: 'Look around with the mouse' },
    { keys: ['Drag'], does: 'Orbit' },
    { keys: ['Right drag'], does: 'Pan' },
    { keys: ['Wheel'], does: 'Zoom' },
    { keys: ['H'], does: 'Back to the start' },
  ],
};

export function createSandboxMode({ shell, physics, viewport, speaker }: Services): Mode {
  const sandbox = new SandboxController(physics);
  const view = new SandboxView(viewport.element);
  const { rig } = view;

  function playImpact({ point, strength }: Impact): void {
    const heard = view.camera.worldToLocal(new Vector3(...point));
    const pan = MathUtils.clamp(heard.x / (heard.length() + 1), -1, 1);
    speaker.play(impactSound(strength, heard.length(), Math.random()), pan);
  }

  physics.listen('sandbox', {
    onEvent(event) {
      if (event.type === 'terrain') view.landscape.setTerrain(event.mesh);
      else if (shell.screen.value === 'sandbox') event.impacts.forEach(playImpact);
    },
    onFailure: () => (sandbox.paused.value = true),
  });

  const shortcuts: Shortcut[] = [
    { key: 'tab', onlyInView: true, run: sandbox.togglePause },
    { key: 'enter', onlyInView: true, run: sandbox.cycleDropHeight },
    { key: 'n', repeats: true, run: sandbox.step },
    { key: 't', run: sandbox.toggleSlow },
    { key: 'r', run: sandbox.reset },
    { key: 'p', run: sandbox.togglePanel },
    { key: 'h', run: rig.goHome },
    {
      key: 'escape',
      run() {
        if (rig.mouse.active.value) rig.mouse.release();
        else if (document.activeElement === viewport.element) shell.showScreen('home');
        else viewport.focus();
      },
    },
  ];

  return {
    icon: Boxes,
    summary: 'Boxes rain on hills. Change gravity, friction or the engine, and watch what happens.',
    keys: KEYS,
    enter(role, signal) {
      viewport.view = view;
      sandbox.run(signal);
      rig.circling = role === 'backdrop' && !shell.reducedMotion.value;
      if (role === 'backdrop') return;
      rig.listen(signal);
      listenForShortcuts(viewport.element, shortcuts, signal);
      viewport.focus();
    },
    Overlay: () => (
      <>
        <Panel sandbox={sandbox} physics={physics} />
        <Transport sandbox={sandbox} rig={rig} />
      </>
    ),
  };
}
