import type { Id } from '../../../core/document/document';
import type { Services } from '../../app/services';
import type { OutlinerState } from '../../editor/outliner/state';
import type { CompareController } from './compare/controller';
import type { CompareView } from './compare/view';
import type { SandboxController } from './controller';
import type { Keying } from './editing/keying';
import type { Selected } from './editing/selected';
import type { SimulateAhead } from './editing/simulate-ahead';
import type { SceneFiles } from './files';
import type { Driver } from './rigs/driver';
import type { FilmParts } from './film/film-parts';
import type { Tools } from './tools/tools';
import type { SandboxView } from './view/view';

/** What the Sandbox's actions and panels work with. */
export interface SandboxParts {
  services: Services;
  sandbox: SandboxController;
  selected: Selected;
  keying: Keying;
  ahead: SimulateAhead;
  outliner: OutlinerState<Id>;
  files: SceneFiles;
  tools: Tools;
  view: SandboxView;
  driver: Driver;
  compare: CompareController;
  compareView: CompareView;
  film: FilmParts;
}
