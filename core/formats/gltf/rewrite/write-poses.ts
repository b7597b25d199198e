import type { SceneDocument } from '../../../document/document';
import { InputError } from '../../../document/input-error';
import { listOf } from '../../../document/names';
import { playedAnimations } from '../animation/channels';
import { GltfRewriter } from './rewriter';
import { SceneGraph } from './scene-graph';
import { shearWarning, type SourceScene, sourceSceneOf, targetsOf } from './source-scene';

export function sourceToWrite(document: SceneDocument): SourceScene {
  const source = sourceSceneOf(document);
  if (!source)
    throw new InputError('the scene is not from a glTF file, so there is none to write back');
  return source;
}

/** The file that a document was opened from, with its nodes where the document starts them. */
export function writePoses(document: SceneDocument): { chunks: Uint8Array[]; warnings: string[] } {
  const source = sourceToWrite(document);
  const rewriter = new GltfRewriter(source.original);
  const graph = new SceneGraph(rewriter.json);
  const channels = playedAnimations(rewriter.json).flatMap((animation) => animation.channels);
  const animated = new Set(channels.map(({ target }) => target.node));
  // Such a body starts at its first key, which need not be where its node rests.
  const isAnimated = (node: number): boolean =>
    [node, ...graph.ancestorsOf(node)].some((each) => animated.has(each));
  const sheared = graph.place(
    targetsOf(source, graph, (entity, node) =>
      entity.kind === 'body' && entity.keyframes && isAnimated(node) ? undefined : entity,
    ),
  );

  const written = new Set(source.entities.values());
  const others = [...document.entities.values()].filter(
    (entity) => entity.kind === 'body' && !written.has(entity),
  );
  const warnings = [
    sheared.length > 0 && shearWarning(listOf(sheared.map((node) => graph.nameOf(node)))),
    others.length > 0 &&
      `Not from that file, and so left out: ${listOf(others.map(({ name }) => name))}.`,
  ].filter((warning) => warning !== false);
  return { chunks: rewriter.toGlb(), warnings };
}
