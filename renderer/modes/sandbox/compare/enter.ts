import type { Services } from '../../../app/services';
import { listenForClicks } from '../../../input/clicks';
import type { CompareController } from './controller';
import type { CompareView } from './view';

const holds = (
  { left, right, top, bottom }: DOMRect,
  { clientX: x, clientY: y }: MouseEvent,
): boolean => x >= left && x <= right && y >= top && y <= bottom;

/** Without an event, in the middle of the first pane. */
export function useTool(compare: CompareController, view: CompareView, event?: MouseEvent): void {
  const { rig } = view.scene;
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

/** Gives the view, the worker and the mouse to a comparison, until `visit` is aborted. */
export function enterComparison(
  { viewport }: Services,
  compare: CompareController,
  view: CompareView,
  visit: AbortSignal,
): void {
  const { rig } = view.scene;
  viewport.view = view;
  compare.run(visit);
  rig.leftButtonOrbits = true;
  rig.listen(visit);
  listenForClicks(viewport.element, (event) => useTool(compare, view, event), visit);
}
