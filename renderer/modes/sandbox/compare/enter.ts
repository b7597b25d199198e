import type { Services } from '../../../app/services';
import { listenForClicks } from '../../../input/clicks';
import { listenForShortcuts } from '../../../input/shortcuts';
import type { CompareController } from './controller';
import { COMPARE_TOOLS } from './overlay';
import type { CompareView } from './view';

const holds = (
  { left, right, top, bottom }: DOMRect,
  { clientX: x, clientY: y }: MouseEvent,
): boolean => x >= left && x <= right && y >= top && y <= bottom;

/** Gives the view, the worker, the keys and the mouse to a comparison, until `visit` is aborted. */
export function enterComparison(
  { viewport }: Services,
  compare: CompareController,
  view: CompareView,
  visit: AbortSignal,
): void {
  const { rig } = view.scene;
  const { layout } = compare;

  /** Without an event, in the middle of the first pane. */
  function useTool(event?: MouseEvent): void {
    const type = compare.tool.value;
    const lane = view.panes.findIndex((pane) => !event || holds(pane, event));
    if (type !== 'look' && lane >= 0)
      compare.send({
        type,
        lane,
        scale: rig.scale.value,
        ...rig.rayThrough(event, view.panes[lane]),
      });
  }

  viewport.view = view;
  compare.run(visit);
  rig.leftButtonOrbits = true;
  rig.listen(visit);
  listenForClicks(viewport.element, useTool, visit);
  const shortcuts = [
    ...compare.shortcuts(),
    ...COMPARE_TOOLS.map(({ tool, key }) => ({ key, run: () => (compare.tool.value = tool) })),
    { key: 'g', run: () => (layout.value = layout.value === 'split' ? 'ghosts' : 'split') },
    { key: 'j', run: () => useTool() },
    { key: 'h', run: rig.goHome },
    { key: 'x', run: compare.toggle },
    { key: 'escape', run: compare.toggle },
  ];
  listenForShortcuts(viewport.element, shortcuts, visit);
}
