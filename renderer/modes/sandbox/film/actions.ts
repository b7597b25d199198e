import { DiamondMinus, DiamondPlus, Focus, LocateFixed, MonitorPlay, Video } from 'lucide-preact';
import type { Action } from '../../../actions/action';
import { toggling } from '../../../viewport/view-actions';
import type { SandboxParts } from '../parts';

export function filmActions({ sandbox, film }: SandboxParts): Action[] {
  const { cameraView, cameras, studio } = film;
  /** What is done to the camera is then seen through it. */
  const andLook = (change: () => void) => (): void => {
    change();
    cameraView.isOn.value = true;
  };
  return [
    {
      id: 'export-film',
      label: 'Export a film or a picture',
      icon: MonitorPlay,
      keys: ['Mod+Shift+F'],
      menu: 'file/save',
      menuLabel: 'Export &Film…',
      isEnabled: () => studio.progress.value === undefined,
      run() {
        sandbox.paused.value = true;
        studio.isAsking.value = true;
      },
    },
    {
      id: 'camera-view',
      label: "Look through the scene's camera",
      icon: Video,
      keys: ['Shift+V'],
      menu: 'view/camera',
      menuLabel: 'Look Through the Scene Camera',
      ...toggling(cameraView.isOn),
    },
    {
      id: 'place-camera',
      label: 'Place the camera at this view',
      icon: Focus,
      keys: ['Alt+0'],
      menu: 'view/camera',
      menuLabel: 'Place the Camera Here',
      run: andLook(() => cameras.place()),
    },
    {
      id: 'key-camera',
      label: 'Key the camera at this view',
      icon: DiamondPlus,
      keys: ['Alt+Shift+K'],
      menu: 'view/camera',
      menuLabel: 'Key the Camera Here',
      run: andLook(() => cameras.insertKey()),
    },
    {
      id: 'delete-camera-key',
      label: "Delete the camera's key",
      icon: DiamondMinus,
      isEnabled: () => cameras.key.value !== undefined,
      run: () => cameras.deleteKey(),
    },
    {
      id: 'follow-with-camera',
      label: 'Follow the selected body with the camera',
      icon: LocateFixed,
      menu: 'view/camera',
      menuLabel: 'Follow with the Camera',
      isEnabled: () => cameras.followable.value !== undefined,
      run: andLook(() => cameras.follow()),
    },
  ];
}
