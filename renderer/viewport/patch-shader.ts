/** Replaces pieces of one of three's shaders. Throws if a new version of three has lost one. */
export function patchShader(source: string, replacements: Record<string, string>): string {
  return Object.entries(replacements).reduce((text, [piece, replacement]) => {
    if (!text.includes(piece)) throw new Error(`three's shader has no "${piece}" to patch.`);
    return text.replace(piece, () => replacement);
  }, source);
}
