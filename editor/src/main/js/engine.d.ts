// What dev.hazumi.editor.EditorModule exports.
export function startEditor(browser: object, copier: object, start: unknown): void;
export function exportHere(
  request: unknown,
  read: (name: string) => string,
  progress: (share: number) => void,
): Int8Array;
