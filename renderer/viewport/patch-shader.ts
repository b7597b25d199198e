/** Replaces snippets of one of three's shaders. Throws if a new version of three has lost one. */
export function patchShader(source: string, replacements: Record<string, string>): string {
  return Object.entries(replacements).reduce((text, [snippet, replacement]) => {
    if (!text.includes(snippet)) throw new Error(`three's shader has no "${snippet}" to patch.`);
    return text.replace(snippet, () => replacement);
  }, source);
}
