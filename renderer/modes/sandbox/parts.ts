import type { Services } from '../../app/services';
import type { CompareController } from './compare/controller';
import type { CompareView } from './compare/view';
import type { SandboxController } from './controller';
import type { SceneFiles } from './files';
import type { Tools } from './tools';
import type { SandboxView } from './view/view';

/** What the Sandbox's actions and panels work with. */
export interface SandboxParts {
  services: Services;
  sandbox: SandboxController;
  files: SceneFiles;
  tools: Tools;
  view: SandboxView;
  compare: CompareController;
  compareView: CompareView;
}
