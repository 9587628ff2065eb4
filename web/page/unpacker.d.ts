// The declarations that are made for `unpacker/` would clash with the engine's, so its two functions are declared here.

declare function unpacker(options: { module_or_path: BufferSource }): Promise<unknown>;

declare namespace unpacker {
  function unpack(text: string): Uint8Array | undefined;
}
