"""Octavia's API and worker, over its no-op drivers."""

import sys
from wsgiref.types import WSGIApplication

from octavia.api import app
from octavia.certificates.common.local import LocalCert
from octavia.certificates.generator.local import LocalCertGenerator
from octavia.controller.queue.v2.consumer import ConsumerService
from octavia.db import api as db
from octavia.db import base_models
from oslo_config.cfg import CONF

from ..state import Lab
from . import octavia_driver


def start(lab: Lab) -> dict[str, WSGIApplication]:
    octavia_driver.install(lab)
    # No amphora boots, so none needs a real certificate, nor the lab an authority to sign it.
    LocalCertGenerator.generate_cert_key_pair = lambda *_args, **_kwargs: LocalCert(b"certificate", b"key")
    # Octavia's migrations do not support SQLite, and only they fill the tables of allowed values. This flag stops
    # Octavia from turning on the foreign keys that refer to those tables.
    db._FACADE = True
    application = app.setup_app(argv=sys.argv)
    base_models.BASE.metadata.create_all(db.get_engine())
    ConsumerService(0, CONF).run()
    return {"octavia": application}
