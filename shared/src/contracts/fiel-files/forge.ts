// Each part adds itself to the one object. The whole library is several times their size.
import type Forge from 'node-forge';
// @ts-expect-error The package's types describe only its index, which exports this same object.
import core from 'node-forge/lib/forge.js';
import 'node-forge/lib/aes.js';
import 'node-forge/lib/asn1.js';
import 'node-forge/lib/des.js';
import 'node-forge/lib/md5.js';
import 'node-forge/lib/pbkdf2.js';
import 'node-forge/lib/rc2.js';
import 'node-forge/lib/sha1.js';
import 'node-forge/lib/sha256.js';
import 'node-forge/lib/sha512.js';

export const forge = core as typeof Forge;
