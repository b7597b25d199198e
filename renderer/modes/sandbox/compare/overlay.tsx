import {
  ArrowLeft,
  Bomb,
  Box,
  Crosshair,
  Eye,
  Focus,
  LayoutGrid,
  type LucideIcon,
  Table,
} from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { engineColor } from '../../../../core/contracts/compare';
import { ENGINES } from '../../../../core/contracts/engines/engines';
import type { Shell } from '../../../app/shell';
import { Plots } from '../../../instruments/plots';
import { TimeControls } from '../../../time/time-controls';
import { Choice } from '../../../ui/choice';
import { cssColor } from '../../../ui/css-color';
import { IconButton } from '../../../ui/icon-button';
import { COMMAND_KEY } from '../../../ui/keys';
import { ACCURACY_OPTIONS } from '../panels/accuracy-fields';
import type { CompareController, CompareTool } from './controller';
import { ComparePanel } from './panel';
import type { CompareView } from './view';

/** On the same keys as the Sandbox's own. */
export const COMPARE_TOOLS: readonly {
  tool: CompareTool;
  icon: LucideIcon;
  label: string;
  key: string;
}[] = [
  { tool: 'look', icon: Eye, label: 'Look around', key: '1' },
  { tool: 'drop', icon: Box, label: 'Drop a box', key: '4' },
  { tool: 'shoot', icon: Crosshair, label: 'Shoot', key: '5' },
  { tool: 'explode', icon: Bomb, label: 'Explode', key: '6' },
];

interface Props {
  shell: Shell;
  compare: CompareController;
  view: CompareView;
  onExamples: () => void;
}

/** Frames with the engines' names. The view draws into wherever they are laid out. */
function Panes({ compare, view }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const engines = compare.engines.value;
  const groups = compare.layout.value === 'split' ? engines.map((id) => [id]) : [engines];
  useLayoutEffect(() => {
    const panes = [...(element.current?.children ?? [])];
    const measure = (): void =>
      void (view.panes = panes.map((pane) => pane.getBoundingClientRect()));
    const resizes = new ResizeObserver(measure);
    for (const pane of panes) resizes.observe(pane);
    measure();
    return () => resizes.disconnect();
  }, [groups.length]);

  return (
    <div class="panes" data-count={groups.length} ref={element}>
      {groups.map((ids, pane) => (
        <div key={pane} data-testid="pane">
          {ids.map((id) => (
            <span key={id} class="label" style={{ color: cssColor(engineColor(id)) }}>
              {ENGINES[id].name}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function CompareOverlay(props: Props): JSX.Element {
  const { shell, compare, view, onExamples } = props;
  const trace = compare.trace.value;
  return (
    <>
      <div class="file-bar toolbar card" role="toolbar" aria-label="Tools">
        <IconButton
          icon={ArrowLeft}
          label="Back to the scene"
          shortcut="Esc"
          onClick={compare.toggle}
        />
        <IconButton
          icon={LayoutGrid}
          label="Examples"
          shortcut={`${COMMAND_KEY} G`}
          onClick={onExamples}
        />
        <hr />
        {COMPARE_TOOLS.map(({ tool, icon, label, key }) => (
          <IconButton
            key={tool}
            icon={icon}
            label={label}
            shortcut={key}
            pressed={compare.tool.value === tool}
            onClick={() => (compare.tool.value = tool)}
          />
        ))}
        <hr />
        <Choice
          keepsFocus
          label="Accuracy"
          options={[ACCURACY_OPTIONS.realtime, ACCURACY_OPTIONS.auto]}
          value={compare.accuracy.value}
          onChange={(accuracy) => compare.setAccuracy(accuracy)}
        />
      </div>
      <div class="compare">
        <div class="above-plots">
          <Panes {...props} />
          {compare.panelOpen.value && <ComparePanel compare={compare} />}
        </div>
        {trace ? (
          <Plots
            shell={shell}
            name={compare.name}
            trace={trace}
            shown={() => compare.report.peek()?.shown ?? 0}
            onSeek={compare.seek}
          />
        ) : (
          <div class="plots card" />
        )}
        <TimeControls session={compare}>
          <IconButton
            icon={Table}
            label="Show the panel"
            shortcut="P"
            pressed={compare.panelOpen.value}
            onClick={compare.togglePanel}
          />
          <IconButton
            icon={Focus}
            label="Reset the camera"
            shortcut="H"
            onClick={view.scene.rig.goHome}
          />
        </TimeControls>
      </div>
    </>
  );
}
