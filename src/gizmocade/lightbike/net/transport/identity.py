"""A host's certificate and secret, which last for one game and are never stored."""

import secrets
from datetime import UTC, datetime

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import ec

from gizmocade.lightbike.net.transport.invite import FINGERPRINT_LETTERS, SECRET_LETTERS, letters_of


class Identity:
    """A guest knows the certificate by the fingerprint in its invite, so its dates mean nothing."""

    def __init__(self) -> None:
        self.secret = letters_of(secrets.token_bytes(SECRET_LETTERS), SECRET_LETTERS)
        self.key = ec.generate_private_key(ec.SECP256R1())
        name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Light Bike")])
        self.certificate = x509.CertificateBuilder(
            issuer_name=name,
            subject_name=name,
            public_key=self.key.public_key(),
            serial_number=x509.random_serial_number(),
            not_valid_before=datetime(2000, 1, 1, tzinfo=UTC),
            not_valid_after=datetime(2999, 1, 1, tzinfo=UTC),
        ).sign(self.key, hashes.SHA256())


def fingerprint_of(certificate: x509.Certificate) -> str:
    return letters_of(certificate.fingerprint(hashes.SHA256()), FINGERPRINT_LETTERS)
