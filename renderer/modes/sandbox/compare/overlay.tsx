import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { ENGINES } from '../../../../core/contracts/engines/engines';
import { ActionButtons } from '../../../actions/action-button';
import type { Shell } from '../../../app/shell';
import { Plots } from '../../../instruments/plots';
import { TimeControls } from '../../../editor/timeline/time-controls';
import { Choice } from '../../../ui/choice';
import { legibleColor } from '../../../ui/css-color';
import { ACCURACY_OPTIONS } from '../panels/accuracy-fields';
import { COMPARE_TOOLS } from './actions';
import { redraw } from '../../../viewport/redraw';
import type { CompareController } from './controller';
import { ComparePanel } from './panel';
import type { CompareView } from './view';

const BUTTONS = ['back', 'examples', '-', ...COMPARE_TOOLS.map(({ tool }) => `tool-${tool}`), '-'];

interface Props {
  shell: Shell;
  compare: CompareController;
  view: CompareView;
}

/** Frames with the engines' names. The view draws into wherever they are laid out. */
function Panes({ compare, view }: Props): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const engines = compare.engines.value;
  const groups = compare.layout.value === 'split' ? engines.map((id) => [id]) : [engines];
  useLayoutEffect(() => {
    const panes = [...(element.current?.children ?? [])];
    const measure = (): void => {
      view.panes = panes.map((pane) => pane.getBoundingClientRect());
      redraw();
    };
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
            <span key={id} class="label" style={{ color: legibleColor(ENGINES[id].color) }}>
              {ENGINES[id].name}
            </span>
          ))}
        </div>
      ))}
    </div>
  );
}

export function CompareOverlay(props: Props): JSX.Element {
  const { shell, compare } = props;
  const trace = compare.trace.value;
  return (
    <>
      <div class="file-bar toolbar card" role="toolbar" aria-label="Tools">
        <ActionButtons ids={BUTTONS} />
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
          <ActionButtons ids={['panel', 'reset-camera']} />
        </TimeControls>
      </div>
    </>
  );
}
