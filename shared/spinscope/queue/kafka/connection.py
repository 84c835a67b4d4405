"""Opening kafka-python's clients, and turning its errors into ones that a user can act on."""

import re
import socket
import ssl
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from kafka import errors
from kafka.net.compat import KafkaNetClient
from kafka.net.manager import KafkaConnectionManager
from kafka.net.selector import NetworkSelector

from spinscope.core.addresses import tls_context
from spinscope.core.errors import UserError
from spinscope.core.logs import keep_secret, redact
from spinscope.core.service import Unavailable, describe
from spinscope.queue.settings import QueueSettings

REQUEST_SECONDS = 15
_CONNECT_SECONDS = 5
_REFUSED_CERTIFICATE = re.compile("ALERT_.*(CERTIFICATE|UNKNOWN_CA)")
# ApiVersions, version 0, which a broker answers before any login: size, key, version, id, and no client name.
_GREETING = struct.pack(">ihhih", 10, 18, 0, 0, -1)

_REFUSED_LOGIN = (errors.SaslAuthenticationFailedError, errors.UnsupportedSaslMechanismError)


class Connector:
    def __init__(self, servers: str, settings: QueueSettings) -> None:
        self._addresses = [_address(server) for server in servers.replace(",", " ").split() or [""]]
        self.servers = ",".join(
            f"[{host}]:{port}" if ":" in host else f"{host}:{port}" for host, port in self._addresses
        )
        self._settings = settings
        if settings.kafka_password:
            keep_secret(settings.kafka_password.get_secret_value())

    def open(self, kind: Callable[..., Any], **config: object) -> Any:
        """A connected admin client, producer or consumer."""
        # Built for each connection, so that a renewed certificate is picked up.
        tls = _tls_context(self._settings) if self._settings.uses_tls else None
        self._probe(tls)
        networks: list[Any] = []

        def remembered_network(**given: object) -> Any:
            networks.append(_open_network(**given))
            return networks[-1]

        try:
            return kind(kafka_client=remembered_network, **self._config(tls), **config)
        except BaseException as error:
            # A constructor that fails leaves its I/O thread running: one more with each retry.
            for network in networks:
                network.close()
            if isinstance(error, errors.KafkaTimeoutError):
                raise Unavailable(
                    f"Kafka at {self.servers} takes connections but does not answer. "
                    "It may be starting, or need TLS or a login."
                ) from error
            raise

    @contextmanager
    def explained(self, discard: Callable[[], None]) -> Iterator[None]:
        """Translate Kafka's errors, after `discard` has dropped the client that raised them."""
        try:
            yield
        except errors.KafkaError as error:
            discard()
            raise self._explain(error) from error

    def _explain(self, error: Exception) -> UserError:
        settings, where = self._settings, f"Kafka at {self.servers}"
        if isinstance(error, _REFUSED_LOGIN):
            login = f"{settings.kafka_username} ({settings.kafka_sasl_mechanism})"
            return UserError(f"{where} refused the login of {login}; check the name, password and mechanism")
        if isinstance(error, errors.AuthorizationError):
            return UserError(
                f"{where} denies this user the topic {settings.kafka_topic} or the group "
                f"{settings.kafka_group} ({type(error).__name__})"
            )
        if isinstance(error, errors.InvalidReplicationFactorError):
            return Unavailable(
                f"{where} has too few brokers to create the topic {settings.kafka_topic}; start them, "
                "or set SPINSCOPE_KAFKA_REPLICAS"
            )
        if isinstance(error, errors.InvalidSessionTimeoutError):
            return UserError(
                f"{where} does not allow a SPINSCOPE_QUEUE_TIMEOUT of {settings.queue_timeout:g}"
            )
        if isinstance(
            error,
            errors.KafkaConfigurationError
            | errors.InvalidConfigurationError
            | errors.PolicyViolationError
            | errors.UnsupportedCodecError
            | errors.InvalidTopicError,
        ):
            return UserError(redact(f"{where}: {describe(error)}"))
        return Unavailable(redact(f"{where}: {describe(error)}"))

    def _probe(self, tls: ssl.SSLContext | None) -> None:
        """kafka-python reports a closed port and a bad certificate alike, as a timeout, and only late."""
        reason = ""
        for host, port in self._addresses:
            try:
                with socket.create_connection((host, port), _CONNECT_SECONDS) as connection:
                    if tls:
                        _greet(tls, connection, host)
                    return
            except ssl.SSLCertVerificationError as error:
                raise UserError(
                    f"can't trust the certificate of Kafka at {host}:{port}: {error.verify_message}; "
                    "SPINSCOPE_KAFKA_CA_FILE names the authority"
                ) from error
            except OSError as error:
                if isinstance(error, ssl.SSLError) and _REFUSED_CERTIFICATE.search(error.reason or ""):
                    fault = "refused the" if self._settings.kafka_cert_file else "wants a"
                    raise UserError(
                        f"Kafka at {host}:{port} {fault} client certificate ({error.reason}); "
                        "SPINSCOPE_KAFKA_CERT_FILE and SPINSCOPE_KAFKA_KEY_FILE name it"
                    ) from error
                reason = error.strerror or str(error)
        raise Unavailable(f"can't reach Kafka at {self.servers}{' with TLS' if tls else ''}: {reason}")

    def _config(self, tls: ssl.SSLContext | None) -> dict[str, object]:
        config: dict[str, object] = {
            "bootstrap_servers": self.servers.split(","),
            "client_id": "spinscope",
            "bootstrap_timeout_ms": 10_000,
            "request_timeout_ms": REQUEST_SECONDS * 1000,
            "reconnect_backoff_max_ms": 2_000,
            "ssl_context": tls,
            "security_protocol": "SSL" if tls else "PLAINTEXT",
        }
        if password := self._settings.kafka_password:
            config |= {
                "security_protocol": "SASL_SSL" if tls else "SASL_PLAINTEXT",
                "sasl_mechanism": self._settings.kafka_sasl_mechanism,
                "sasl_plain_username": self._settings.kafka_username,
                "sasl_plain_password": password.get_secret_value(),
            }
        return config


def _greet(tls: ssl.SSLContext, connection: socket.socket, host: str) -> None:
    """Under TLS 1.3 a broker judges our certificate after the handshake, so only a read shows a refusal."""
    with tls.wrap_socket(connection, server_hostname=host) as secured:
        with suppress(OSError):  # It may have hung up already, and its alert is still there to be read.
            secured.sendall(_GREETING)
        secured.recv(1)


def _address(server: str) -> tuple[str, int]:
    if "@" in server:
        raise UserError("put Kafka's login in SPINSCOPE_KAFKA_USERNAME and SPINSCOPE_KAFKA_PASSWORD")
    try:
        parts = urlsplit(f"//{server}")
        if parts.hostname and parts.netloc == server:
            return parts.hostname, parts.port or 9092
    except ValueError:
        pass
    raise UserError("SPINSCOPE_KAFKA takes host:port pairs, such as kafka-1:9092,kafka-2:9092")


def _tls_context(settings: QueueSettings) -> ssl.SSLContext:
    try:
        authority = settings.kafka_ca_file
        context = ssl.create_default_context(cafile=authority) if authority else tls_context()
        if settings.kafka_cert_file:
            # An empty password makes an encrypted key an error instead of a prompt.
            context.load_cert_chain(settings.kafka_cert_file, settings.kafka_key_file, password="")
    except OSError as error:
        raise UserError(f"Kafka's certificate and key files must be unencrypted PEM: {error}") from error
    return context


def _open_network(**config: object) -> Any:
    """kafka-python's network layer, made to report a refused login at once, and to create no topic."""
    selector = NetworkSelector(**config)
    manager = _Manager(selector, **config)
    # The clients take this option but never pass it on, so a deleted topic would come back with defaults.
    manager.cluster.config["allow_auto_create_topics"] = False
    return KafkaNetClient(selector, manager)


class _Manager(KafkaConnectionManager):  # type: ignore[misc]
    async def _connect(self, node: Any, conn: Any, *arguments: object, **options: object) -> None:
        await super()._connect(node, conn, *arguments, **options)
        if isinstance(refusal := conn.init_future.exception, _REFUSED_LOGIN):
            self._auth_failures[node.node_id] = refusal

    async def _build_transport(self, *arguments: object, **options: object) -> Any:
        transport = await super()._build_transport(*arguments, **options)
        receive = transport._sock_recv

        def data_before_error() -> tuple[bytes, Exception | None]:
            # A broker refuses and hangs up at once, and data read together with an error would be dropped.
            data, error = receive()
            return data, None if data else error

        transport._sock_recv = data_before_error
        return transport
