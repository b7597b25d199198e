import {
  ClampToEdgeWrapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  type MinificationTextureFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapLinearFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  TextureSource,
  SRGBColorSpace,
  Texture,
} from 'three';
import type { ModelImage, ModelTexture } from '../../../../core/document/materials';
import { redrawAfter } from '../../../viewport/redraw';

const WRAPS = {
  repeat: RepeatWrapping,
  clamp: ClampToEdgeWrapping,
  mirror: MirroredRepeatWrapping,
};
const GL_NEAREST = 9728;
const MIN_FILTERS: Partial<Record<number, MinificationTextureFilter>> = {
  [GL_NEAREST]: NearestFilter,
  9729: LinearFilter,
  9984: NearestMipmapNearestFilter,
  9985: LinearMipmapNearestFilter,
  9986: NearestMipmapLinearFilter,
};

/** Textures with one source share its memory on the GPU. */
const sources = new WeakMap<ModelImage, Promise<TextureSource<ImageBitmap>>>();
/** Images take turns, since one that is scaled down is first decoded whole. */
let lastDecoded: Promise<unknown> = Promise.resolve();

/** Off the page's thread. A damaged image comes out white. */
function decode({ bytes, mimeType, drawnSize }: ModelImage): Promise<ImageBitmap> {
  return createImageBitmap(new Blob([bytes as Uint8Array<ArrayBuffer>], { type: mimeType }), {
    premultiplyAlpha: 'none',
    colorSpaceConversion: 'none',
    resizeWidth: drawnSize?.[0],
    resizeHeight: drawnSize?.[1],
  }).catch(() => createImageBitmap(new ImageData(Uint8ClampedArray.of(255, 255, 255, 255), 1)));
}

function sourceOf(image: ModelImage): Promise<TextureSource<ImageBitmap>> {
  const known = sources.get(image);
  if (known) return known;
  const source = lastDecoded.then(async () => new TextureSource(await decode(image)));
  sources.set(image, source);
  lastDecoded = source.then(() => undefined);
  return source;
}

/** It is blank until its image is decoded. */
export function createTexture(
  image: ModelImage,
  settings: ModelTexture,
  isColor: boolean,
): Texture {
  const { uvSet, wrap, magFilter, minFilter = 0, transform } = settings;
  const texture = Object.assign(new Texture(), {
    flipY: false,
    channel: uvSet,
    wrapS: WRAPS[wrap[0]],
    wrapT: WRAPS[wrap[1]],
    magFilter: magFilter === GL_NEAREST ? NearestFilter : LinearFilter,
    minFilter: MIN_FILTERS[minFilter] ?? LinearMipmapLinearFilter,
    anisotropy: 4,
    matrixAutoUpdate: false,
  });
  if (isColor) texture.colorSpace = SRGBColorSpace;
  if (transform) {
    const { offset, rotation, scale } = transform;
    const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
    texture.matrix.set(
      cos * scale[0],
      sin * scale[1],
      offset[0],
      -sin * scale[0],
      cos * scale[1],
      offset[1],
      0,
      0,
      1,
    );
  }
  const decoded = sourceOf(image).then((source) => {
    texture.source = source;
    texture.needsUpdate = true;
  });
  redrawAfter(decoded);
  return texture;
}
