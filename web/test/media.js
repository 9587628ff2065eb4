// Pictures and music, made on the spot.

import { randomBytes } from "node:crypto";
import { crc32, deflateSync } from "node:zlib";

/** @type {(name: string, content: Buffer) => Buffer} */
function chunk(name, content) {
  const named = Buffer.concat([Buffer.from(name), content]);
  const whole = Buffer.alloc(named.length + 8);
  whole.writeUInt32BE(content.length);
  named.copy(whole, 4);
  whole.writeUInt32BE(crc32(named), named.length + 4);
  return whole;
}

/** @type {(width: number, height: number, pixelAt: (x: number, y: number) => number[]) => Buffer} */
export function png(width, height, pixelAt) {
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 8, 6, 0, 0, 0]);
  header.writeUInt32BE(width);
  header.writeUInt32BE(height, 4);
  const rows = [];
  for (let y = 0; y < height; y += 1) {
    rows.push(Buffer.from([0, ...Array.from({ length: width }, (_, x) => pixelAt(x, y)).flat()]));
  }
  const signature = Buffer.from("89504e470d0a1a0a", "hex");
  const pixels = deflateSync(Buffer.concat(rows));
  return Buffer.concat([signature, chunk("IHDR", header), chunk("IDAT", pixels), chunk("IEND", Buffer.alloc(0))]);
}

/** A picture in shades of one colour that does not compress. @type {(side: number, channel: 0 | 1 | 2) => Buffer} */
export function noisyPng(side, channel) {
  const noise = randomBytes(side * side * 3);
  return png(side, side, (x, y) => {
    const shades = [...noise.subarray((y * side + x) * 3).subarray(0, 3)];
    return [...shades.map((shade, index) => (shade >> 1) + (index === channel ? 128 : 0)), 255];
  });
}

/** A WAV file of noise, at 8 bits and 44,100 samples a second. @type {(samples: number) => Buffer} */
export function noisyWav(samples) {
  const header = Buffer.from("RIFF....WAVEfmt ....................data....");
  header.writeUInt32LE(36 + samples, 4);
  header.write("100000000100010044ac000044ac000001000800", 16, "hex");
  header.writeUInt32LE(samples, 40);
  return Buffer.concat([header, randomBytes(samples)]);
}
