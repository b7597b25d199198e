import { expect, test } from 'vitest';
import { sourcesOf, withCopied } from './copied-files';

const sceneWith = (colour) => ({
  files: new Map([
    ['rock.obj', Uint8Array.of(1)],
    ['../rock.mtl', Uint8Array.of(colour)],
    ['tree.obj', Uint8Array.of(3)],
  ]),
  needs: new Map([
    ['rock.obj', ['rock.obj', '../rock.mtl']],
    ['tree.obj', ['tree.obj']],
  ]),
});
const ROCK = sourcesOf(sceneWith(7), ['rock.obj']);

test('a model brings its side files along, and no others', () => {
  const { sources, folder } = withCopied({ files: new Map(), needs: new Map() }, ROCK);
  expect([folder, ...sources.files.keys()]).toEqual(['', 'rock.obj', '../rock.mtl']);
});

test('it shares the same files, and moves aside for different ones, once', () => {
  expect(withCopied(sceneWith(7), ROCK).folder).toBe('');
  const { sources, folder } = withCopied(sceneWith(8), ROCK);
  expect(sources.needs.get(`${folder}rock.obj`)).toEqual([
    'copy-2/copy-2/rock.obj',
    'copy-2/rock.mtl',
  ]);
  expect(sources.files.get('../rock.mtl')).toEqual(Uint8Array.of(8));
  expect(withCopied(sources, ROCK)).toEqual({ sources, folder });
});
