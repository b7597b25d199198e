/** A Radiance .hdr file. `colorAt` gives linear red, green and blue for a column and a row from the top. */
export function hdrOf(width, height, colorAt, { isCompressed = true } = {}) {
  const rgbe = (color) => {
    const exponent = Math.floor(Math.log2(Math.max(...color, 1e-30))) + 1;
    return [...color.map((value) => Math.round((255 * value) / 2 ** exponent)), exponent + 128];
  };
  const rows = Array.from({ length: height }, (_, y) => {
    const pixels = Array.from({ length: width }, (_, x) => rgbe(colorAt(x, y)));
    if (!isCompressed) return pixels.flat();
    const runsOfOne = [0, 1, 2, 3].flatMap((c) => pixels.flatMap((pixel) => [1, pixel[c]]));
    return [2, 2, width >> 8, width & 255, ...runsOfOne];
  });
  const header = `#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y ${height} +X ${width}\n`;
  return Buffer.concat([Buffer.from(header), Buffer.from(rows.flat())]);
}
