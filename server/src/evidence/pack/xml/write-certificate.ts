import type { Constancia, SignatureRecord, SignerLocation } from '@rubrica/shared/contracts';
import { EVIDENCE_MEMBERS, REVOCATION_WORDS } from '@rubrica/shared/contracts';
import type { Authority } from '../../pki/authority';
import { readCertificate } from '../../pki/certificate';
import { openIdentity } from '../../pki/identity';
import { tokenMemberName, type Listing } from '../members';
import type { EvidenceRecord } from '../record';
import { KIND_NAMES } from '../words';
import { FORMAT_VERSION, ROOT, leaf, tag, writeCanonical, type Tag } from './canonical';
import { signEnvelope } from './envelope';

interface CertificateInput {
  record: EvidenceRecord;
  /** Every other member of the ZIP. */
  listings: Listing[];
  authority: Authority;
  now: Date;
}

const METHODS = { drawn: 'dibujada', typed: 'escrita', uploaded: 'imagen' };
const KEY_PLACES = { signer: 'firmante', server: 'servidor' };
const WITHHELD = { refused: 'no compartida', unavailable: 'no disponible' };

function documentTag({ document, company, verifyUrl }: EvidenceRecord): Tag {
  return tag('Documento', { id: document.id, tipo: document.type, paginas: document.pageCount }, [
    leaf('Nombre', document.name),
    leaf('Empresa', company.name),
    leaf('ReferenciaExterna', document.externalId),
    leaf('NumeroDeSolicitud', document.numeroSolicitud),
    leaf('Creado', document.createdAt),
    leaf('Completado', document.completedAt),
    leaf('Sha256Original', document.originalSha256),
    leaf('Sha256Final', document.finalSha256),
    leaf('Verificacion', verifyUrl),
  ]);
}

function locationTag(location: SignerLocation): Tag {
  if ('withheld' in location) return tag('Ubicacion', { estado: WITHHELD[location.withheld] });
  const { latitude: latitud, longitude: longitud, accuracy: precisionEnMetros } = location;
  return tag('Ubicacion', { estado: 'compartida', latitud, longitud, precisionEnMetros });
}

function fielTag({ fiel, keyOpenedBy }: SignatureRecord): Tag | null {
  if (!fiel) return null;
  return tag('EFirma', { llaveAbiertaPor: keyOpenedBy && KEY_PLACES[keyOpenedBy] }, [
    leaf('Titular', fiel.name),
    leaf('Rfc', fiel.rfc),
    leaf('Curp', fiel.curp),
    leaf('RfcDelRepresentante', fiel.representativeRfc),
    leaf('Serie', fiel.serial),
    leaf('Emisor', fiel.issuer),
    leaf('EmisorDelSat', fiel.issuedBySat),
    leaf('VigenteDesde', fiel.notBefore),
    leaf('VigenteHasta', fiel.notAfter),
    leaf('Revocacion', REVOCATION_WORDS[fiel.revocation]),
  ]);
}

function identityTag({ identity }: SignatureRecord): Tag | null {
  if (!identity) return null;
  const { reportId: reporte, validity: resultado, decision, linkedBy, images } = identity;
  const revision = decision === 'approved' ? 'aprobado' : null;
  const vinculo = linkedBy === 'address' ? 'dirección confirmada' : 'indicado por la empresa';
  return tag('VerificacionDeIdentidad', { reporte, resultado, revision, vinculo }, [
    leaf('Documento', identity.documentType),
    leaf('Nombre', identity.name),
    leaf('Curp', identity.curp),
    ...images.map(({ name, sha256 }) => tag('Imagen', { nombre: name, sha256 })),
  ]);
}

function signatureTag(signature: SignatureRecord): Tag {
  const { id, signerId, kind, method, invited, location } = signature;
  const isByPhone = signature.provenBy !== 'email';
  return tag('Firma', { id, firmante: signerId, tipo: kind, trazo: method && METHODS[method] }, [
    leaf('Metodo', KIND_NAMES[kind]),
    leaf('Nombre', signature.name),
    tag('IdentidadInvitada', {}, [
      leaf('Correo', invited.email),
      leaf('Telefono', invited.phone),
      leaf('Nombre', invited.name),
      leaf('Rfc', invited.rfc),
      leaf('Curp', invited.curp),
      leaf('Caracter', invited.capacity),
    ]),
    tag('IdentidadComprobada', {}, [
      leaf(isByPhone ? 'Telefono' : 'Correo', signature.provenAddress),
      leaf('Canal', isByPhone ? signature.provenBy : null),
      fielTag(signature),
      identityTag(signature),
      leaf('Wallet', signature.wallet),
    ]),
    leaf('Invitacion', signature.invitedAt),
    leaf('CodigoConfirmado', signature.codeVerifiedAt),
    leaf('CodigoSinEnviar', !signature.wasCodeSent || null),
    leaf('CodigoDeOtroDocumento', signature.isCodeReused || null),
    leaf('Apertura', signature.viewedAt),
    leaf('CodigoDeFirmaConfirmado', signature.signingCodeVerifiedAt),
    leaf('Firmado', signature.signedAt),
    leaf('Ip', signature.ip),
    leaf('Navegador', signature.userAgent),
    location && locationTag(location),
    leaf('FalloDelVisor', signature.viewerFailed),
    leaf('SinVerLasPaginas', signature.viewerSkipped || null),
    leaf('Consentimiento', signature.consent),
    leaf('Sha256Mostrado', signature.servedSha256),
    leaf('FirmaEip712', signature.walletSignature),
    leaf('Sha256Resultante', signature.sha256),
  ]);
}

function constanciaTags(token: Constancia | null): (Tag | null)[] {
  const none = tag('ConstanciaNom151', { estado: 'ninguna' });
  if (!token) return [none];
  const archivo = tokenMemberName(token.nom151);
  const facts = [
    leaf('Emisor', token.issuer),
    leaf('Fecha', token.time),
    leaf('Serie', token.serial),
    leaf('Politica', token.policy),
    leaf('Algoritmo', token.hashAlgorithm),
    leaf('Hash', token.hash),
    leaf('Origen', token.source === 'provider' ? 'proveedor' : 'cargada por la empresa'),
  ];
  return token.nom151
    ? [tag('ConstanciaNom151', { estado: 'emitida', archivo }, facts)]
    : [none, tag('SelloDelProveedor', { archivo }, facts)];
}

/** The XML certificate, signed by the built-in seal. */
export function writeCertificate({ record, listings, authority, now }: CertificateInput): Buffer {
  const seal = openIdentity(authority.seal);
  const root = readCertificate(authority.root.certificate);
  const { events, head } = record.audit;
  const files = listings.map(({ name, size, sha256 }) =>
    tag('Archivo', { nombre: name, bytes: size, sha256 }),
  );
  const signed = writeCanonical(
    tag(ROOT, { version: FORMAT_VERSION, emitido: now.toISOString() }, [
      documentTag(record),
      tag('Firmas', {}, record.signatures.map(signatureTag)),
      tag('Bitacora', { archivo: EVIDENCE_MEMBERS.audit, eventos: events.length, hashFinal: head }),
      ...constanciaTags(record.constancia),
      tag('Archivos', {}, files),
      // KeyInfo is not signed, so its certificates are named here.
      tag('Sello', { sha256: seal.certificate.fingerprint, sha256Raiz: root.fingerprint }),
    ]),
  );
  return signEnvelope(signed, seal, root);
}
