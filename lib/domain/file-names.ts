import type { FileFormat, FileKind } from './documents';
import { cleanLine } from './text';

// 60 characters of three or four bytes each still fit the 255 bytes that file systems allow.
const MAX_STEM_CHARACTERS = 60;

const KIND_BY_EXTENSION = new Map<string, FileKind>([
  ['jpg', 'image'],
  ['jpeg', 'image'],
  ['png', 'image'],
  ['pdf', 'pdf'],
  ['doc', 'word'],
  ['docx', 'word'],
]);

function splitName(name: string): { stem: string; suffix: string } {
  const suffix = /\.[a-z\d]{1,5}$/i.exec(name)?.[0] ?? '';
  return { stem: name.slice(0, name.length - suffix.length), suffix };
}

export function extensionOf(name: string): string {
  return splitName(name).suffix.slice(1).toLowerCase();
}

export function kindOfFileName(name: string): FileKind {
  return KIND_BY_EXTENSION.get(extensionOf(name)) ?? 'other';
}

/** Viewers and Word go by the content within these. Word refuses an old file that is named .docx. */
const OPENS_UNDER: Record<FileFormat, string[]> = {
  jpg: ['jpg', 'jpeg', 'png'],
  png: ['jpg', 'jpeg', 'png'],
  pdf: ['pdf'],
  doc: ['doc'],
  docx: ['doc', 'docx'],
};

/** Browsers save a JPEG under these, which phones and banks' portals do not know. */
export function withUsualExtension(name: string): string {
  return name.replace(/\.(jfif|jfi|jif|jpe|pjpeg|pjp)$/i, '.jpg');
}

/** The ending is added, never swapped, because what looks like one may be the end of a date: `scan 12.10.2026`. */
export function nameThatOpens(name: string, format: FileFormat): string {
  const usual = withUsualExtension(name);
  return OPENS_UNDER[format].includes(extensionOf(usual)) ? usual : `${name}.${format}`;
}

/** Keeps any script, and drops what a path, a header or Windows would misread. */
export function safeFileName(name: string): string {
  const { stem, suffix } = splitName(cleanLine(name).replace(/\p{Bidi_Control}/gu, ''));
  const safeStem = [...stem.replace(/[\\/:*?"<>|]/g, '_').replace(/^[.\s]+/, '')]
    .slice(0, MAX_STEM_CHARACTERS)
    .join('');
  return `${safeStem.trim() || 'file'}${suffix}`;
}

/** Numbers repeats, `image.jpg` then `image (2).jpg`, ignoring case as Windows and macOS do. */
export function distinctFileNames(names: string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const { stem, suffix } = splitName(name);
    let candidate = name;
    for (let copy = 2; taken.has(candidate.toLowerCase()); copy++) candidate = `${stem} (${copy})${suffix}`;
    taken.add(candidate.toLowerCase());
    return candidate;
  });
}
