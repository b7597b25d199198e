import { Dices, PanelRightClose, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import {
  SANDBOX_PRESETS,
  SANDBOX_RANGES,
  type SandboxSettings,
} from '../../../physics-worker/protocol/sandbox';
import { EngineChoice } from '../../app/engine-choice';
import type { PhysicsClient } from '../../physics/client';
import { Choice } from '../../ui/choice';
import { IconButton } from '../../ui/icon-button';
import { NumberField, type NumberFieldProps } from '../../ui/number-field';
import { Slider } from '../../ui/slider';
import type { SandboxController } from './controller';

type Preset = keyof typeof SANDBOX_PRESETS;
const PRESETS = Object.keys(SANDBOX_PRESETS) as Preset[];

function presetOf(settings: SandboxSettings): Preset | undefined {
  return PRESETS.find((name) =>
    Object.entries(SANDBOX_PRESETS[name]).every(
      ([key, value]) => settings[key as keyof SandboxSettings] === value,
    ),
  );
}

export function Panel({
  sandbox,
  physics,
}: {
  sandbox: SandboxController;
  physics: PhysicsClient;
}): JSX.Element {
  if (!sandbox.panelOpen.value) {
    return (
      <div class="panel-opener toolbar card">
        <IconButton
          icon={SlidersHorizontal}
          label="Show the panel"
          shortcut="P"
          onClick={sandbox.togglePanel}
        />
      </div>
    );
  }

  const settings = sandbox.settings.value;
  const field = (key: keyof SandboxSettings, label: string): NumberFieldProps => ({
    label,
    value: settings[key],
    range: SANDBOX_RANGES[key],
    onChange: (value) => sandbox.change({ [key]: value }),
  });
  const newHills = (): void =>
    sandbox.change({ terrainSeed: Math.floor(Math.random() * SANDBOX_RANGES.terrainSeed[1]) });

  return (
    <aside class="panel card" aria-label="Scene">
      <header>
        <h2>Scene</h2>
        <IconButton
          icon={PanelRightClose}
          label="Hide the panel"
          shortcut="P"
          onClick={sandbox.togglePanel}
        />
      </header>
      <div class="fields">
        <EngineChoice physics={physics} />

        <h3>Rain</h3>
        <Slider {...field('dropRate', 'Drop rate')} unit="/s" curve={3} />
        <Slider {...field('dropHeight', 'Drop height')} unit="m" shortcut="Enter" />
        <Slider {...field('bodyLimit', 'Body limit')} curve={3} />

        <h3>Physics</h3>
        <Choice
          label="Preset"
          options={PRESETS.map((name) => ({ value: name, label: name }))}
          value={presetOf(settings)}
          onChange={(name) => sandbox.change(SANDBOX_PRESETS[name])}
        />
        <Slider {...field('gravity', 'Gravity')} unit="m/s²" decimals={2} />
        <Slider {...field('friction', 'Friction')} decimals={2} curve={3} />
        <Slider {...field('bounce', 'Bounce')} decimals={2} />
        <Slider {...field('density', 'Density')} unit="kg/m³" curve={4} />

        <h3>Terrain</h3>
        <div class="field-row">
          <span class="field-label">Seed</span>
          <NumberField {...field('terrainSeed', 'Terrain seed')} />
          <IconButton icon={Dices} label="New hills" onClick={newHills} />
        </div>
        <Slider {...field('roughness', 'Roughness')} decimals={2} />
      </div>
    </aside>
  );
}
