"""Octavia's API and worker, over its no-op drivers."""

import sys
from datetime import UTC, datetime, timedelta
from wsgiref.types import WSGIApplication

from cryptography import x509
from cryptography.hazmat.primitives import hashes
from cryptography.hazmat.primitives.asymmetric import rsa
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat
from octavia.api import app
from octavia.controller.queue.v2.consumer import ConsumerService
from octavia.db import api as db
from octavia.db import base_models
from oslo_config.cfg import CONF

from ..state import Lab
from . import octavia_driver


def start(lab: Lab) -> dict[str, WSGIApplication]:
    octavia_driver.install(lab)
    _write_authority(lab)
    # Octavia's migrations do not support SQLite, and only they fill the tables of allowed values. This flag stops
    # Octavia from turning on the foreign keys that refer to those tables.
    db._FACADE = True
    application = app.setup_app(argv=sys.argv)
    base_models.BASE.metadata.create_all(db.get_engine())
    ConsumerService(0, CONF).run()
    return {"octavia": application}


def _write_authority(lab: Lab) -> None:
    """Octavia signs a certificate for each amphora, even for one that never boots."""
    key, now = rsa.generate_private_key(65537, 2048), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=lab")
    unsigned = x509.CertificateBuilder(name, name, key.public_key(), 1, now, now + timedelta(days=365))
    certificate = unsigned.sign(key, hashes.SHA256()).public_bytes(Encoding.PEM)
    private = key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption())
    (lab.data_dir / "octavia" / "authority.pem").write_bytes(certificate + private)
