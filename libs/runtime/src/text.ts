/** `@windlass/runtime/text`: how every file that a user gives us becomes text. */
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';

/** Reads UTF-8, unless a byte order mark says otherwise, as in the UTF-16 that Windows PowerShell saves. */
export function decodeText(bytes: Uint8Array): string {
  return legacyHookDecode(bytes);
}
