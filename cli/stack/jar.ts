import { existsSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import { findProgram } from '../programs';

/**
 * Uses the Cloud SDK's copy of the Firestore emulator when there is one, which saves the CLI a download.
 * That copy names no main class, so the CLI is given a jar that holds only a manifest pointing at it.
 */
export function firestoreJarEnv(folder: string): Record<string, string> {
  const gcloud = findProgram('gcloud');
  const emulator =
    gcloud && join(dirname(realpathSync(gcloud)), '../platform/cloud-firestore-emulator/cloud-firestore-emulator.jar');
  if (process.env.FIRESTORE_EMULATOR_BINARY_PATH || !emulator || !existsSync(emulator)) return {};
  const manifest = [
    'Manifest-Version: 1.0',
    'Main-Class: com.google.cloud.datastore.emulator.firestore.CloudFirestore',
    `Class-Path: ${pathToFileURL(emulator).href}`,
  ];
  // A manifest's line holds 72 bytes, and goes on after a space.
  const text = manifest.map((line) => `${line.replace(/.{70}(?=.)/g, '$&\n ')}\n`).join('');
  const jar = join(folder, 'firestore.jar');
  writeFileSync(jar, zipOne('META-INF/MANIFEST.MF', text));
  return { FIRESTORE_EMULATOR_BINARY_PATH: jar };
}

function littleEndian(bytes: 2 | 4, ...values: number[]): Buffer {
  const buffer = Buffer.alloc(bytes * values.length);
  values.forEach((value, index) => buffer.writeUIntLE(value, index * bytes, bytes));
  return buffer;
}

/** A zip archive of one uncompressed file. */
function zipOne(path: string, text: string): Buffer {
  const [name, data] = [Buffer.from(path), Buffer.from(text)];
  const header = [
    littleEndian(2, 10, 0, 0, 0, 0x21),
    littleEndian(4, crc32(data), data.length, data.length),
    littleEndian(2, name.length, 0),
  ];
  const entry = Buffer.concat([littleEndian(4, 0x04034b50), ...header, name, data]);
  const index = Buffer.concat([littleEndian(4, 0x02014b50), littleEndian(2, 10), ...header, Buffer.alloc(14), name]);
  const end = [littleEndian(4, 0x06054b50), littleEndian(2, 0, 0, 1, 1), littleEndian(4, index.length, entry.length)];
  return Buffer.concat([entry, index, ...end, Buffer.alloc(2)]);
}
