import { MeshDepthMaterial, MeshStandardMaterial, ShaderLib } from 'three';
import { expect, test } from 'vitest';
import { patchShader } from './patch-shader';
import { PoseTextures } from './pose-textures';

test('a patch that finds nothing to patch is an error', () => {
  expect(patchShader('a b', { a: '$&', b: 'c' })).toBe('$& c');
  expect(() => patchShader('a b', { a: 'c', d: 'e' })).toThrow('no "d" to patch');
});

test.each([
  ['standard', new MeshStandardMaterial()],
  ['depth', new MeshDepthMaterial()],
])("three's %s shader takes the bodies' poses", (name, material) => {
  const shader = { ...ShaderLib[name], uniforms: {} };
  new PoseTextures().patch(material).onBeforeCompile(shader);
  expect(shader.vertexShader).toContain('vec3 transformed = bodyPosition');
});
