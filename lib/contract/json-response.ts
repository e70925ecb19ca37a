/**
 * `Response.json`, without the stream until someone asks for one. Most answers are only passed on or parsed, and
 * making and reading a stream costs a sixth of a list call.
 */
export class JsonResponse extends Response {
  #streamed?: Response;

  constructor(readonly source: string) {
    super(null, { headers: { 'content-type': 'application/json', 'cache-control': 'no-store' } });
  }

  get #withStream(): Response {
    this.#streamed ??= new Response(this.source, { headers: this.headers });
    return this.#streamed;
  }

  override get body() {
    return this.#withStream.body;
  }

  override arrayBuffer() {
    return this.#withStream.arrayBuffer();
  }

  override blob() {
    return this.#withStream.blob();
  }

  override clone() {
    return new JsonResponse(this.source);
  }

  override async json() {
    return JSON.parse(this.source);
  }

  override async text() {
    return this.source;
  }
}
