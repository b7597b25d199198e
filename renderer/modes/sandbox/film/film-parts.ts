import type { ReadonlySignal } from '@preact/signals';
import type { Services } from '../../../app/services';
import type { SandboxController } from '../controller';
import type { Keying } from '../editing/keying';
import type { SandboxView } from '../view/view';
import { CameraEditor } from './camera-editor';
import { CameraView } from './camera-view';
import { Studio } from './studio';

export interface FilmParts {
  cameraView: CameraView;
  cameras: CameraEditor;
  studio: Studio;
}

export function createFilmParts(
  services: Services,
  { sandbox, keying, view }: { sandbox: SandboxController; keying: Keying; view: SandboxView },
  isEditing: ReadonlySignal<boolean>,
): FilmParts {
  const { rig } = view.scene;
  const cameraView = new CameraView(sandbox, rig, isEditing);
  view.aimCamera = (context) => cameraView.update(context);
  return {
    cameraView,
    cameras: new CameraEditor(sandbox, keying, cameraView, rig),
    studio: new Studio(services, sandbox, view, cameraView),
  };
}
