interface FileFacts {
  name: string;
  mediaType: string;
  /** Shown in the browser rather than saved. */
  inline?: boolean;
  /** Of a stream, where it is known. */
  size?: number;
}

function disposition({ name, inline }: FileFacts): string {
  const plain = name.replace(/[^\w .()@-]/gu, '_');
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16)}`);
  return `${inline ? 'inline' : 'attachment'}; filename="${plain}"${plain === name ? '' : `; filename*=UTF-8''${encoded}`}`;
}

export function fileResponse(content: Uint8Array | ReadableStream<Uint8Array>, file: FileFacts): Response {
  const headers = new Headers({
    'content-type': file.mediaType,
    'content-disposition': disposition(file),
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
  });
  const isStream = content instanceof ReadableStream;
  const size = isStream ? file.size : content.byteLength;
  if (size !== undefined) headers.set('content-length', String(size));
  return new Response(isStream ? content : new Uint8Array(content), { headers });
}
