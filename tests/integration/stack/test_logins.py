"""Ways to reach a cloud other than a password over plain HTTP in its only region."""

from __future__ import annotations

import datetime
import ipaddress
import ssl
from urllib.parse import urlsplit

import pytest
from ansible_collections.anneal.heat.plugins.module_utils._cloud.client.connection import connect
from ansible_collections.anneal.heat.tests.integration.proxy import HOST, Proxy
from ansible_collections.anneal.heat.tests.integration.templates import hot
from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


@pytest.fixture(autouse=True)
def no_ambient_cloud(monkeypatch):
    for name in ("OS_CLOUD", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def authority(tmp_path):
    """A file with a certificate that signs itself, and its key."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.timezone.utc)
    name, day = x509.Name.from_rfc4514_string("CN=private"), datetime.timedelta(days=1)
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
        .add_extension(x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address(HOST))]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    (tmp_path / "ca.pem").write_bytes(certificate.public_bytes(pem) + private)
    return str(tmp_path / "ca.pem")


def test_a_second_region_behind_a_private_authority(stack, lab, authority):
    def add_region(body):
        for service in body["token"]["catalog"]:
            if service["type"] == "orchestration":
                endpoint = {"interface": "public", "region": "Two", "region_id": "Two", "url": heat.url}
                service["endpoints"].insert(0, endpoint)
        return body

    def run(**options):
        return stack(hot(), cloud=None, auth=auth, auth_type="v3password", **options)

    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(authority)
    keystone = Proxy(lab.settings()["auth"]["auth_url"], tls)
    heat = Proxy(lab.sdk.session.get_endpoint(service_type="orchestration", interface="public"), tls)
    keystone.rewrite("POST .*/auth/tokens", add_region)
    auth = lab.settings()["auth"] | {"auth_url": keystone.url}
    try:
        assert "the option ca_cert" in run(region_name="Two", fails=True)["msg"]
        assert "the option region_name" in run(region_name="Three", ca_cert=authority, fails=True)["msg"]
        assert run(region_name="RegionOne", ca_cert=authority, check=True)["changed"] and not heat.requests
        assert run(region_name="Two", ca_cert=authority)["changed"] and heat.writes
        assert not run(region_name="Two", validate_certs=False)["changed"]
    finally:
        keystone.close()
        heat.close()


def test_an_application_credential_does_all_but_create(stack, lab):
    identity, user = lab.sdk.identity, lab.sdk.current_user_id
    credential = identity.create_application_credential(user, name=stack.name)
    auth = {
        "auth_url": lab.settings()["auth"]["auth_url"],
        "application_credential_id": credential.id,
        "application_credential_secret": credential.secret,
    }
    cloud = {"auth_type": "v3applicationcredential", "auth": auth}
    try:
        assert "needs a Keystone trust" in stack(hot(), cloud=cloud, fails=True)["msg"]
        stack(hot())
        assert stack(hot(description="new"), cloud=cloud)["changed"]
        assert stack(state="absent", cloud=cloud)["changed"]
    finally:
        identity.delete_application_credential(user, credential)


@pytest.mark.parametrize("path", ["", "/", "/v1"])
def test_an_endpoint_override_may_lack_the_version_or_the_project(lab, proxy, path):
    root = f"http://{urlsplit(proxy.url).netloc}"
    heat = connect({"cloud": lab.settings(orchestration_endpoint_override=root + path)}).heat
    assert heat.locate("no-such-stack") is None and "OS::Heat::None" in heat.resource_types()


def test_other_services_take_such_an_override_too(lab):
    def root(service):
        return f"http://{urlsplit(lab.sdk.session.get_endpoint(service_type=service, interface='public')).netloc}"

    overrides = {f"{service}_endpoint_override": root(service) for service in ("compute", "image")}
    found, usual = connect({"cloud": lab.settings(**overrides)}).capabilities, lab.cloud.capabilities
    assert found.nova_microversion == usual.nova_microversion and found.flavors and found.images
