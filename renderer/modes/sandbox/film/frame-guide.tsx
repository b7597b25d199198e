import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { SandboxParts } from '../parts';

/** The film's frame, as large as the panels leave room for, with its thirds. */
export function FrameGuide({ services, sandbox, film }: SandboxParts): JSX.Element {
  const { cameraView, cameras, studio } = film;
  const { width, height } = studio.choices.value;
  const room = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [outer, guide] = [room.current, room.current?.firstElementChild];
    if (!outer || !guide) return undefined;
    const resizes = new ResizeObserver(() => {
      const [frame, view] = [guide, services.viewport.element].map((element) =>
        element.getBoundingClientRect(),
      );
      const size = { width: Math.max(1, frame.width), height: Math.max(1, frame.height) };
      cameraView.guide.value = { left: frame.left - view.left, top: frame.top - view.top, ...size };
    });
    for (const element of [outer, guide]) resizes.observe(element);
    return () => resizes.disconnect();
  }, []);

  const camera = cameraView.camera.value;
  return (
    <div class="frame-room" data-beside-panel={sandbox.panelOpen.value} ref={room}>
      <div class="frame-guide" data-testid="frame-guide" style={{ '--aspect': width / height }}>
        {cameraView.isAdrift.value && (
          <div class="adrift card" role="status">
            The view has left the camera
            <button onClick={cameraView.goBack}>Go back</button>
            <button class="main" onClick={() => cameras.place()}>
              {camera?.keyframes ? 'Key it here' : 'Place it here'}
            </button>
          </div>
        )}
      </div>
    </div>
  );
}
