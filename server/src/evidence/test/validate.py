"""Writes pyHanko's verdict on every signature of the given files, trusting root.pem, offline."""

import json
import logging
import sys

from asn1crypto import x509
from pyhanko.pdf_utils.reader import PdfFileReader
from pyhanko.sign.general import load_certs_from_pemder
from pyhanko.sign.validation import validate_pdf_signature, validate_pdf_timestamp
from pyhanko_certvalidator import ValidationContext

logging.disable(logging.CRITICAL)
# SAT writes the RFC as text, where X.520 has a bit string.
x509.NameTypeAndValue._oid_specs["unique_identifier"] = x509.DirectoryString
ROOTS = list(load_certs_from_pemder(["root.pem"]))


def judge(signature):
    is_timestamp = signature.sig_object.get("/Type") == "/DocTimeStamp"
    context = ValidationContext(trust_roots=ROOTS, allow_fetching=False)
    try:
        if is_timestamp:
            status = validate_pdf_timestamp(signature, context)
            accepted = status.intact and status.valid and status.trusted
        else:
            status = validate_pdf_signature(signature, context, context)
            stamp = status.timestamp_validity
            accepted = status.bottom_line and stamp is not None and stamp.trusted
        summary = f"{status.summary()} {signature.diff_result}"
    except Exception as error:
        accepted, summary = False, repr(error)
    return {
        "field": signature.field_name,
        "isTimestamp": is_timestamp,
        "accepted": bool(accepted),
        "summary": summary,
    }


def judge_file(name):
    with open(name, "rb") as file:
        try:
            return [judge(signature) for signature in PdfFileReader(file).embedded_signatures]
        except Exception as error:
            return [{"field": "", "isTimestamp": False, "accepted": False, "summary": repr(error)}]


with open("verdicts.json", "w") as output:
    json.dump([judge_file(name) for name in sys.argv[1:]], output)
