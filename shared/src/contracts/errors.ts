/** Every refusal of the API: its code, its HTTP status, and what a person reads by default. */
export const ERRORS = {
  invalid_input: [400, 'Revisa los datos enviados'],
  not_found: [404, 'No encontramos lo que buscas'],
  body_too_large: [413, 'La solicitud es demasiado grande'],
  unsupported_media_type: [415, 'El tipo de contenido no es el que espera esta llamada'],
  idempotency_mismatch: [422, 'Esa Idempotency-Key ya se usó con una solicitud distinta'],
  rate_limited: [429, 'Demasiados intentos. Espera un momento y vuelve a intentar'],
  internal_error: [500, 'Algo salió mal de nuestro lado. Vuelve a intentar'],
  unavailable: [503, 'El servicio no está disponible por ahora. Vuelve a intentar'],
  not_available: [422, 'Esta opción no está disponible en esta instalación'],

  token_missing: [401, 'Inicia sesión para continuar'],
  token_invalid: [401, 'Tu sesión no es válida. Inicia sesión de nuevo'],
  token_expired: [401, 'Tu sesión expiró. Inicia sesión de nuevo'],
  keys_invalid: [401, 'Las llaves de la empresa no son válidas'],
  ip_not_allowed: [403, 'Esta dirección IP no está en la lista de la empresa'],
  forbidden: [403, 'No tienes permiso para hacer esto'],
  user_not_found: [401, 'No existe un usuario con ese email'],
  wrong_password: [401, 'Tu contraseña no es correcta'],
  email_taken: [409, 'Ya existe una cuenta con ese email'],
  signup_closed: [403, 'El registro está cerrado en esta instalación'],
  reset_invalid: [400, 'El enlace ya se usó o expiró. Solicita uno nuevo'],
  // Integrations match this exact English text; screens show their own prompt instead.
  company_missing: [404, 'you dont have company created'],
  company_exists: [409, 'Ya tienes una empresa'],

  file_missing: [400, 'Falta el archivo'],
  file_empty: [422, 'El archivo está vacío'],
  file_too_large: [413, 'El archivo es demasiado grande'],
  not_pdf: [422, 'El archivo no es un PDF'],
  pdf_password: [422, 'El PDF pide contraseña para abrirse. Guarda una copia sin contraseña'],
  pdf_certified: [422, 'El PDF está certificado contra cambios y firmarlo rompería ese sello'],
  pdf_damaged: [422, 'El PDF está dañado o incompleto. Vuelve a guardarlo o descargarlo'],
  pdf_signature_broken: [
    422,
    'El PDF trae una firma que no es válida, o cambió después de firmarse. Sube el original, o imprímelo como un PDF nuevo, que ya no llevará esa firma',
  ],
  pdf_signed_protected: [
    422,
    'El PDF ya está firmado y además cifrado: añadirle firmas rompería la que tiene',
  ],
  pdf_partial: [422, 'El PDF es una versión parcial de otro documento. Sube la versión final'],
  pdf_too_many_pages: [422, 'El PDF tiene más de 2,000 páginas'],
  file_too_complex: [422, 'El archivo es demasiado complejo para procesarlo'],
  image_invalid: [422, 'La imagen debe ser un PNG o un JPEG'],
  image_too_large: [422, 'La imagen tiene demasiados pixeles'],
  mark_empty: [422, 'La firma está en blanco'],
  text_unsupported: [422, 'El texto tiene caracteres que no podemos escribir en el PDF'],
  place_invalid: [422, 'Un recuadro queda fuera de su página'],

  document_not_found: [404, 'Documento no encontrado'],
  signer_not_found: [404, 'Firmante no encontrado'],
  document_closed: [409, 'El documento ya no está abierto a firmas'],
  document_changed: [409, 'El documento cambió desde que lo abriste. Revísalo de nuevo'],
  document_unread: [409, 'Abre el documento antes de firmarlo'],
  registration_closed: [409, 'El registro de firmantes ya está cerrado'],
  places_unassigned: [409, 'Todavía hay lugares de firma sin firmante'],
  too_many_signers: [422, 'Un documento admite hasta 50 firmantes'],
  signer_duplicate: [422, 'Ese correo o teléfono ya es firmante de este documento'],
  not_your_turn: [409, 'Todavía faltan firmas anteriores a la tuya'],
  already_signed: [409, 'Esta persona ya firmó el documento'],
  kind_not_allowed: [422, 'Este documento no admite ese tipo de firma'],
  all_pages_unavailable: [422, 'Ya no es posible firmar en todas las páginas de este documento'],
  fields_missing: [422, 'Faltan datos por llenar antes de firmar'],
  field_not_found: [404, 'Ese campo no es tuyo o ya tiene un valor'],
  invite_invalid: [401, 'Este enlace ya no es válido. Pide uno nuevo a quien te lo envió'],
  invite_cooldown: [429, 'Acabas de enviar esta invitación. Espera un momento'],
  code_invalid: [400, 'El código no es correcto o ya expiró'],
  code_locked: [429, 'Agotaste los intentos de este código. Pide uno nuevo'],
  code_cooldown: [429, 'Espera 30 segundos antes de pedir otro código'],
  code_daily_limit: [429, 'Pediste demasiados códigos hoy. Intenta mañana'],
  signing_code_required: [409, 'Confirma tu código de firma antes de firmar'],
  sitting_expired: [403, 'Pide un código nuevo para abrir tus demás documentos'],
  document_incomplete: [409, 'El documento todavía no está completado'],
  signature_not_found: [404, 'No encontramos esa firma'],

  template_not_found: [404, 'Template no encontrado'],
  template_changed: [409, 'El template cambió desde que lo abriste. Ábrelo de nuevo'],
  proceeding_not_found: [404, 'Expediente no encontrado'],
  proceeding_duplicate: [409, 'Ya hay un expediente con ese número de solicitud'],
  proceeding_full: [422, 'Un expediente admite hasta 200 documentos'],
  proceeding_not_empty: [409, 'Quita sus documentos antes de eliminar el expediente'],
  already_filed: [409, 'El documento ya está en otro expediente. Quítalo de ahí primero'],
  sheet_invalid: [422, 'El archivo no es una hoja de cálculo CSV o XLSX'],
  sheet_too_large: [422, 'La hoja tiene más de 5,000 filas. Divídela en varios archivos'],
  bulk_not_found: [404, 'Envío masivo no encontrado'],
  bulk_started: [409, 'El envío ya empezó y no se puede cambiar'],
  bulk_invalid: [422, 'Hay filas con problemas. Corrígelas, o envía solo las demás'],
  webhook_private: [422, 'Esa dirección es de una red privada. Usa una dirección pública'],
  webhook_missing: [409, 'Primero guarda la dirección de tu webhook'],
  delivery_not_found: [404, 'Entrega no encontrada'],

  fiel_files_swapped: [
    422,
    'Los archivos están al revés: el certificado es el .cer y la llave privada es el .key',
  ],
  fiel_cer_invalid: [422, 'Ese archivo no es el certificado (.cer) de una e.firma'],
  fiel_key_invalid: [422, 'Ese archivo no es la llave privada (.key) de una e.firma'],
  fiel_password: [422, 'La contraseña de la llave privada no es correcta'],
  fiel_is_csd: [
    422,
    'Ese es un Certificado de Sello Digital (CSD), que sirve para facturar. Usa los archivos de tu e.firma',
  ],
  fiel_expired: [422, 'Tu e.firma no está vigente. Renuévala en el SAT'],
  fiel_key_mismatch: [422, 'La llave privada (.key) no corresponde a ese certificado (.cer)'],
  fiel_untrusted: [422, 'Ese certificado no lo emitió una autoridad en la que confiemos'],
  fiel_revoked: [422, 'Tu e.firma está revocada. Tramita una nueva en el SAT'],
  fiel_wrong_person: [422, 'Esa e.firma es de otra persona'],
  fiel_not_prepared: [409, 'La firma no se preparó, o su preparación expiró. Vuelve a intentar'],
  wallet_mismatch: [
    422,
    'La firma no es de esa wallet, o no es de este documento tal como se te mostró',
  ],
  wallet_sign_in_refused: [422, 'No pudimos comprobar que esa wallet sea tuya'],

  // Integrations match these two English texts; screens show their own.
  report_not_found: [404, 'Report not found'],
  face_unavailable: [404, 'Face not available'],
  image_not_found: [404, 'El reporte no tiene esa imagen'],
  widget_invalid: [401, 'Este enlace ya no es válido. Pide uno nuevo a quien te lo envió'],
  hand_over_invalid: [401, 'Este código ya se usó o expiró. Genera otro en tu computadora'],
  report_completed: [409, 'La verificación ya terminó'],
  report_unfinished: [409, 'La verificación todavía no termina'],
  report_invalidated: [409, 'El reporte está invalidado'],
  report_retained: [409, 'El reporte respalda una firma, y ya solo puede invalidarse'],
  consent_required: [409, 'Acepta el aviso de privacidad antes de continuar'],
  step_unavailable: [409, 'Ese paso no es el que sigue en esta verificación'],
  tries_exhausted: [429, 'Se agotaron los intentos de este paso'],
  challenge_invalid: [409, 'La prueba de vida expiró. Empiézala de nuevo'],
  photo_invalid: [422, 'El archivo no es una foto completa. Usa una imagen JPEG, PNG, WebP o HEIC'],
  face_missing: [422, 'No encontramos un rostro en la foto. Debe verse completo y con buena luz'],
  face_multiple: [422, 'Hay más de un rostro en la foto. Debes aparecer solo tú'],
  card_unreadable: [
    422,
    'No pudimos leer una identificación en la foto. Debe verse completa y enfocada',
  ],
  card_wrong_side: [422, 'Esa foto es del otro lado de la identificación'],
  kyc_required: [409, 'Verifica tu identidad antes de firmar'],
  kyc_in_review: [409, 'Estamos revisando tu identidad. Te avisaremos cuando puedas firmar'],
  kyc_rejected: [
    409,
    'No pudimos verificar tu identidad. Comunícate con quien te envió el documento',
  ],
  kyc_wrong_person: [422, 'Esa verificación de identidad es de otra persona'],

  timestamp_invalid: [422, 'El archivo no es un sello de tiempo ni una constancia NOM-151'],
  timestamp_refused: [422, 'El archivo es la negativa de una autoridad a sellar: no trae un sello'],
  timestamp_unavailable: [503, 'La autoridad de sellos de tiempo no respondió. Vuelve a intentar'],
  constancia_2002: [
    422,
    'Es una constancia de la NOM-151-SCFI-2002, un formato anterior que no comprobamos. Pide a su emisor que la valide',
  ],
  constancia_broken: [422, 'La firma de la constancia no es válida: se alteró o se dañó'],
  constancia_mismatch: [422, 'La constancia es de otro archivo: no cubre el PDF final'],
  constancia_unverified: [422, 'No pudimos comprobar ese sello como una constancia NOM-151'],
  constancia_exists: [409, 'El documento ya tiene su constancia NOM-151'],
  zip_damaged: [422, 'El ZIP está dañado o incompleto'],
  not_evidence: [422, 'El ZIP no es un paquete de evidencia de Rúbrica'],
} as const satisfies Record<string, readonly [status: number, message: string]>;

export type ErrorCode = keyof typeof ERRORS;

export interface Success<Payload> {
  status: true;
  payload: Payload;
}

export interface Failure {
  status: false;
  payload: string;
  code: ErrorCode;
  /** Finds the log line of an unexpected failure. */
  reference?: string;
}
