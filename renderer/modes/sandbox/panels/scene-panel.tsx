import { Dices, Flag, Import } from 'lucide-preact';
import type { JSX } from 'preact';
import type { SceneSettings } from '../../../../core/document/document';
import { HILLS, PLANE, RAIN, surfaceOf } from '../../../../core/document/scenes';
import {
  type Preset,
  SANDBOX_PRESETS,
  SANDBOX_RANGES as RANGES,
} from '../../../../core/document/settings';
import type { SceneRain } from '../../../../core/document/schema';
import { EngineChoice } from '../../../app/engine-choice';
import type { Services } from '../../../app/services';
import { Choice } from '../../../ui/choice';
import { IconButton } from '../../../ui/icon-button';
import { NumberField } from '../../../ui/number-field';
import { Slider } from '../../../ui/slider';
import { Switch } from '../../../ui/switch';
import type { SandboxController } from '../controller';
import { AccuracyFields } from './accuracy-fields';
import { AddVolumes } from './inspector/field-section';
import { EngineFields } from './engine-fields';
import { EnvironmentFields } from './environment-fields';
import { ROLLING_FIELDS, shortName } from './names';

type PresetName = keyof typeof SANDBOX_PRESETS;
const PRESETS = Object.keys(SANDBOX_PRESETS) as PresetName[];

interface Props {
  sandbox: SandboxController;
  settings: SceneSettings;
}

function presetOf({ gravity }: SceneSettings, rain: SceneRain): PresetName | undefined {
  const now = [-gravity[1], rain.friction, rain.restitution, rain.density].join();
  return PRESETS.find((name) => {
    const preset = SANDBOX_PRESETS[name];
    return now === [preset.gravity, preset.friction, preset.bounce, preset.density].join();
  });
}

function RainFields({
  sandbox: { configure },
  settings,
  rain,
}: Props & { rain: SceneRain }): JSX.Element {
  const { terrain } = settings;
  const set = (field: keyof SceneRain) => (value: number) =>
    configure({ rain: { ...rain, [field]: value } }, field);
  // The terrain gets the same friction, which makes it that of every pair.
  const withFriction = (
    friction: number,
    more: Partial<SceneRain> = {},
  ): Parameters<typeof configure>[0] => ({
    rain: { ...rain, friction, ...more },
    terrain: terrain && { ...terrain, friction },
  });
  function choose(name: PresetName): void {
    const preset: Preset = SANDBOX_PRESETS[name];
    const { gravity, friction, bounce, density, engineSettings = {} } = preset;
    configure(
      {
        gravity: [0, -gravity, 0],
        engineSettings,
        ...withFriction(friction, { restitution: bounce, density }),
      },
      name,
    );
  }
  return (
    <>
      <Slider
        label="Drop rate"
        unit="/s"
        curve={3}
        range={RANGES.dropRate}
        value={rain.rate}
        onChange={set('rate')}
      />
      <Slider
        label="Drop height"
        unit="m"
        shortcut="Enter"
        range={RANGES.dropHeight}
        value={rain.height}
        onChange={set('height')}
      />
      <Slider
        label="Body limit"
        curve={3}
        range={RANGES.bodyLimit}
        value={rain.limit}
        onChange={set('limit')}
      />
      <Choice
        label="Preset"
        options={PRESETS.map((name) => ({ value: name, label: name }))}
        value={presetOf(settings, rain)}
        onChange={choose}
      />
      <Slider
        label="Friction"
        decimals={2}
        curve={3}
        range={RANGES.friction}
        value={rain.friction}
        onChange={(value) => configure(withFriction(value), 'friction')}
      />
      <Slider
        label="Bounce"
        decimals={2}
        range={RANGES.bounce}
        value={rain.restitution}
        onChange={set('restitution')}
      />
      <Slider
        label="Density"
        unit="kg/m³"
        curve={4}
        range={RANGES.density}
        value={rain.density}
        onChange={set('density')}
      />
    </>
  );
}

function TerrainFields({
  sandbox: { configure },
  settings: { terrain, rain },
  onImport,
}: Props & { onImport: () => void }): JSX.Element {
  const surface = terrain && surfaceOf(terrain);
  const kinds = {
    none: undefined,
    plane: { ...PLANE, ...surface },
    hills: { ...HILLS, ...surface },
  };
  const options = [
    { value: 'none', label: 'None' },
    { value: 'plane', label: 'Plane' },
    { value: 'hills', label: 'Hills' },
  ] as const;
  const kind = options.find(({ value }) => value === (terrain?.type ?? 'none'))?.value;
  return (
    <>
      <div class="with-button">
        <Choice
          label="Terrain"
          options={options}
          value={kind}
          onChange={(next) => next !== kind && configure({ terrain: kinds[next] }, next)}
        />
        <IconButton icon={Import} label="Import terrain" onClick={onImport} />
      </div>
      {terrain && 'file' in terrain && <p class="note">{shortName(terrain.file)}</p>}
      {terrain?.type === 'hills' && (
        <>
          <div class="field-row">
            <span class="field-label">Seed</span>
            <NumberField
              label="Terrain seed"
              range={RANGES.terrainSeed}
              value={terrain.seed}
              onChange={(seed) => configure({ terrain: { ...terrain, seed } }, 'seed')}
            />
            <IconButton
              icon={Dices}
              label="New hills"
              onClick={() =>
                configure(
                  {
                    terrain: {
                      ...terrain,
                      seed: Math.floor(Math.random() * RANGES.terrainSeed[1]),
                    },
                  },
                  'seed',
                )
              }
            />
          </div>
          <Slider
            label="Roughness"
            decimals={2}
            range={RANGES.roughness}
            value={terrain.roughness}
            onChange={(roughness) => configure({ terrain: { ...terrain, roughness } }, 'roughness')}
          />
        </>
      )}
      {terrain && !rain && (
        <Slider
          label="Friction"
          decimals={2}
          curve={3}
          range={RANGES.friction}
          value={terrain.friction}
          onChange={(friction) => configure({ terrain: { ...terrain, friction } }, 'friction')}
        />
      )}
      {terrain &&
        ROLLING_FIELDS.map(([field, label]) => (
          <Slider
            key={field}
            label={label}
            decimals={3}
            curve={3}
            range={[0, 1]}
            value={terrain[field]}
            onChange={(value) => configure({ terrain: { ...terrain, [field]: value } }, field)}
          />
        ))}
    </>
  );
}

export function ScenePanel({
  services,
  sandbox,
  settings,
}: Props & { services: Services }): JSX.Element {
  const { gravity, engineSettings = {}, rain, terrain } = settings;
  const chooseAsset = (): void => void services.shell.bridge.chooseFile('asset');
  const engine = services.physics.engine.value?.id;
  return (
    <div class="fields">
      <EngineChoice physics={services.physics} />
      <Slider
        label="Gravity"
        unit="m/s²"
        decimals={2}
        range={RANGES.gravity}
        value={-gravity[1]}
        onChange={(down) =>
          sandbox.configure({ gravity: [gravity[0], -down, gravity[2]] }, 'gravity')
        }
      />
      <AccuracyFields sandbox={sandbox} settings={settings} />
      <Switch
        heading
        label="Rain"
        checked={rain !== undefined}
        onChange={(on) =>
          sandbox.configure(
            { rain: on ? { ...RAIN, friction: terrain?.friction ?? RAIN.friction } : undefined },
            'rain',
          )
        }
      />
      {rain && <RainFields sandbox={sandbox} settings={settings} rain={rain} />}
      {engine && (
        <EngineFields
          id={engine}
          settings={engineSettings}
          onChange={(next, what) =>
            sandbox.configure({ engineSettings: next }, `${engine} ${what}`)
          }
        />
      )}
      <h3>Fields</h3>
      <AddVolumes />
      <h3>Terrain</h3>
      <TerrainFields sandbox={sandbox} settings={settings} onImport={chooseAsset} />
      <h3>Environment</h3>
      <EnvironmentFields sandbox={sandbox} settings={settings} onImport={chooseAsset} />
      <button
        class="text-button"
        title="Reset and Save use the bodies' places as they are now"
        onClick={() => void sandbox.editor.startFromHere()}
      >
        <Flag size={14} aria-hidden /> Start from here
      </button>
    </div>
  );
}
