import { computed, effect, untracked } from '@preact/signals';
import { Boxes, Crosshair } from 'lucide-preact';
import type { Impact, SandboxProtocol } from '../../../core/contracts/sandbox/messages';
import type { Assets } from '../../../core/document/assets';
import { checkTerrain } from '../../../core/document/rules';
import { colliderOf } from '../../../core/document/solids';
import { RAIN_SCENE } from '../../../core/document/scenes';
import type { Services } from '../../app/services';
import { OutlinerState } from '../../editor/outliner/state';
import { LabelLayer } from '../../instruments/label-layer';
import { Trace } from '../../instruments/trace';
import type { Mode } from '../mode';
import { sandboxActions } from './actions';
import { CompareController } from './compare/controller';
import { enterComparison } from './compare/enter';
import { CompareOverlay } from './compare/overlay';
import { CompareView } from './compare/view';
import { SandboxController } from './controller';
import { Keying } from './editing/keying';
import { outlineOf } from './editing/outline';
import { Selected } from './editing/selected';
import { SceneFiles } from './files';
import { FilmOverlay } from './film/film-overlay';
import { createFilmParts } from './film/film-parts';
import { serveRenderJob } from './film/render-job';
import { heardBy } from './hearing';
import { SimulateAhead } from './editing/simulate-ahead';
import { SimulateAheadDialog } from './panels/simulate-ahead-dialog';
import { Dialogs } from './panels/dialogs';
import type { ImportOrder } from './panels/import-dialog';
import { ReloadOffer } from './panels/reload-offer';
import { SidePanel } from './panels/side-panel';
import { TimeBar } from './panels/time-bar';
import { FileBar, SelectionBox, ToolBar } from './panels/toolbars';
import { Driver } from './rigs/driver';
import { Tools } from './tools/tools';
import { viewOfTerrain } from './view/framing';
import { Hover } from './view/hover';
import { Outdoors } from './view/outdoors';
import { SandboxView } from './view/view';
import { importSceneEdit } from '../../../core/document/operations/import-scene';
import { toSceneData } from '../../../core/document/scene-data';

export function createSandboxMode(services: Services): Mode {
  const { shell, physics, viewport, speaker } = services;
  const sandbox = new SandboxController(physics, shell);
  const outdoors = new Outdoors(viewport.element, sandbox);
  const { rig, landscape } = outdoors;
  const selected = new Selected(sandbox);
  const keying = new Keying(services, sandbox, selected);
  const ahead = new SimulateAhead(services, sandbox, keying);
  const tools = new Tools(services, sandbox, selected, rig);
  const hover = new Hover(physics, tools, rig);
  const view = new SandboxView(outdoors, sandbox, selected, tools, hover);
  const driver = new Driver(services, sandbox, selected, view);
  const outliner = new OutlinerState(
    outlineOf(sandbox, () => tools.tool.value === 'look' && tools.choose('select')),
  );
  const files = new SceneFiles(services, sandbox, {
    camera: () => rig.viewpoint,
    onAssetsDropped() {
      view.forgetModels();
      const shape = tools.place.chosen.value;
      if (shape.type === 'model' && !files.assets.value.has(shape.file)) tools.reset();
    },
    onStart({ scene, assets }) {
      view.forgetModels();
      if (compare.isOn.value) queueMicrotask(compare.reset);
      outdoors.present(scene, assets);
      tools.reset();
      driver.stop();
      outliner.reset();
      film.cameraView.isOn.value = false;
    },
  });
  const compare = new CompareController(services, () => files.openScene());
  const compareView = new CompareView(outdoors, compare, files.assets, shell.theme);
  const isEditing = computed(() => shell.screen.value === 'sandbox' && !compare.isOn.value);
  const film = createFilmParts(services, { sandbox, keying, view }, isEditing);

  function playImpact(impact: Impact): void {
    const { sound, pan } = heardBy(view.camera, impact, Math.random());
    speaker.play(sound, pan);
  }

  function onEvent(event: SandboxProtocol['event']): void {
    switch (event.type) {
      case 'replayed':
        return files.follow(event.change);
      case 'plan':
        return void (sandbox.plan.value = event.plan);
      case 'report':
        return void (sandbox.report.value = event.report);
      case 'trace-started':
        return void (sandbox.trace.value = new Trace(event.layout));
      case 'trace':
        sandbox.marks = event.marks;
        return sandbox.trace.value?.add(event.trace);
      case 'terrain':
        sandbox.terrainMesh = event.mesh;
        return landscape.setTerrain(event.terrain, event.mesh, files.assets.value);
      case 'model':
        return view.define(
          event.model,
          event.shape,
          event.hulls,
          files.assets.value.get(event.shape.file),
        );
      case 'pieces':
        return view.definePieces(event, files.assets.value);
      case 'refused':
        return shell.notify(event.reason);
      case 'task-progress':
        return shell.setShare(event.share);
      case 'impacts':
        if (
          shell.screen.value === 'sandbox' &&
          !keying.isRunningAhead &&
          !film.studio.progress.value
        )
          event.impacts.forEach(playImpact);
    }
  }
  physics.listen('sandbox', { onEvent, onFailure: () => (sandbox.paused.value = true) });

  async function carryOutImport(order: ImportOrder, assets: Assets): Promise<void> {
    compare.isOn.value = false;
    if ('scene' in order) {
      const { editor } = sandbox;
      editor.edit('Import', importSceneEdit(editor.settled, order.scene, assets, order.placement));
      sandbox.paused.value = true;
      return outdoors.present(
        { ...toSceneData(editor.settled), camera: order.scene.camera },
        editor.settled.assets,
      );
    }
    if ('shape' in order) colliderOf(order.shape, assets);
    else checkTerrain(order.terrain, assets);
    sandbox.editor.edit('Import', { assets });
    if ('shape' in order) {
      files.modelShapes.value = new Map([
        ...files.modelShapes.value,
        [order.shape.file, order.shape],
      ]);
      tools.place.chosen.value = order.shape;
      tools.choose('place');
      return tools.placeInView();
    }
    sandbox.configure({ terrain: order.terrain }, order.terrain.file);
    rig.setHome(viewOfTerrain(order.terrain, files.assets.value) ?? rig.viewpoint);
    void shell.during('Building the terrain', physics.caughtUp());
  }

  const parts = {
    services,
    sandbox,
    selected,
    keying,
    ahead,
    outliner,
    files,
    tools,
    view,
    driver,
    compare,
    compareView,
    film,
  };
  services.actions.add(...sandboxActions(parts));

  files.start({ scene: RAIN_SCENE, assets: new Map() });
  shell.bridge.on('renderJob', (job) => void serveRenderJob(parts, job));

  function runScene(visit: AbortSignal): void {
    viewport.view = view;
    sandbox.run(visit);
  }

  function enterEditor(visit: AbortSignal): void {
    runScene(visit);
    tools.listen(viewport.element, visit);
    rig.listen(visit);
    hover.listen(viewport.element, visit);
    visit.addEventListener('abort', driver.stop);
  }

  /** Until the cleanup that it returns. */
  function enterEither(isComparing: boolean): () => void {
    const visit = new AbortController();
    if (isComparing) enterComparison(services, compare, compareView, visit.signal);
    else enterEditor(visit.signal);
    viewport.focus();
    return () => visit.abort();
  }

  return {
    icon: Boxes,
    summary: 'Build with shapes and your own models, knock it over, rewind, and export the motion.',
    enter(role, signal) {
      rig.isBehindMenu = role === 'backdrop';
      rig.circling = role === 'backdrop' && !shell.reducedMotion.value;
      if (role === 'backdrop') return runScene(signal);
      const leave = effect(() => {
        const isComparing = compare.isOn.value;
        return untracked(() => enterEither(isComparing));
      });
      signal.addEventListener('abort', () => {
        leave();
        compare.isOn.value = false;
      });
    },
    Overlay: () => (
      <>
        {compare.isOn.value ? (
          <CompareOverlay shell={shell} compare={compare} view={compareView} />
        ) : (
          <>
            <LabelLayer instruments={view.instruments} />
            {tools.showsCrosshair.value && <Crosshair class="crosshair" aria-hidden />}
            <FilmOverlay {...parts} />
            <FileBar />
            <ReloadOffer sources={files.sources} />
            <SelectionBox {...parts} />
            <ToolBar {...parts} />
            <SidePanel {...parts} />
            <TimeBar
              shell={shell}
              sandbox={sandbox}
              tools={tools}
              keying={keying}
              film={film}
              rig={rig}
              driver={driver}
            />
          </>
        )}
        <SimulateAheadDialog ahead={ahead} />
        <Dialogs sandbox={sandbox} files={files} bridge={shell.bridge} onImport={carryOutImport} />
      </>
    ),
  };
}
