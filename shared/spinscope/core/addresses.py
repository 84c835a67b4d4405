"""Which addresses may be connected to, and by what route. Feeds and their links are other people's input."""

import os
import re
import socket
import ssl
import sys
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import TYPE_CHECKING, Self

from pydantic import Field, field_validator

from spinscope.core.errors import UserError
from spinscope.core.settings import EnvironmentSettings
from spinscope.core.urls import InvalidUrlError, ascii_host, split_url

if TYPE_CHECKING:
    import httpx

_NAT64 = IPv6Network("64:ff9b::/96")
_GLOBAL_UNICAST = IPv6Network("2000::/3")
# Python releases differ on whether all of this block is global.
_PROTOCOL_ASSIGNMENTS = IPv4Network("192.0.0.0/24")
_EVERYWHERE = IPv4Network("0.0.0.0/0")


class PrivateAddressError(UserError):
    pass


class RouteError(OSError):
    """The request could not be routed through the proxy. Like a lost connection, this may be temporary."""


class AddressSettings(EnvironmentSettings):
    allow_hosts: str = Field(
        default="", description="Comma-separated hosts or networks that may be reached although private."
    )

    @field_validator("allow_hosts")
    @classmethod
    def _names_hosts_or_networks(cls, value: str) -> str:
        AddressRule.parse(value)
        return value


@dataclass(frozen=True)
class Route:
    """A request that has passed the rule. Send it on a transport made with `proxy`."""

    request: "httpx.Request"
    proxy: str | None = None


@dataclass(frozen=True)
class AddressRule:
    names: frozenset[str] = frozenset()
    networks: tuple[IPv4Network | IPv6Network, ...] = ()

    @classmethod
    def parse(cls, allow_hosts: str) -> Self:
        names, networks = set(), []
        for item in allow_hosts.lower().replace(",", " ").split():
            try:
                networks.append(ip_network(item.strip("[]"), strict=False))
            except ValueError:
                if not re.fullmatch(r"[\w.-]+", item):
                    raise ValueError(
                        f"{item!r} is not a host or a network; write it without scheme or port, "
                        "as in news.internal or 10.1.0.0/16"
                    ) from None
                names.add(ascii_host(item))
        return cls(frozenset(names), tuple(networks))

    def allows(self, host: str, address: str) -> bool:
        """Whether `host` may be reached at `address`, one of those it resolved to."""
        target = _unwrap(ip_address(address))
        return _is_public(target) or host in self.names or any(target in net for net in self.networks)

    def routes(self, request: "httpx.Request") -> list[Route]:
        """The ways to send a request, to be tried in turn. It blocks while the name is resolved.

        Raises PrivateAddressError, RouteError, or socket.gaierror for an unknown name.
        """
        host, proxy = request.url.raw_host.decode(), _proxy_for(request.url)
        # A network that has a proxy may have no name service for the world outside it.
        if proxy and (host in self.names or _EVERYWHERE in self.networks):
            return [Route(request, proxy)]
        try:
            found = socket.getaddrinfo(host, None, 0, socket.SOCK_STREAM)
        except socket.gaierror:
            if not proxy:
                raise
            raise RouteError(
                f"the name {host} was not found, so its address cannot be checked; "
                "if only the proxy can resolve it, name it or 0.0.0.0/0 in SPINSCOPE_ALLOW_HOSTS"
            ) from None
        addresses = list(dict.fromkeys(str(info[4][0]) for info in found))
        refused = [address for address in addresses if not self.allows(host, address)]
        # A proxy is given the name, and may choose any of its addresses.
        if refused == addresses or (refused and proxy):
            where = host if host in addresses else f"{host} ({refused[0]})"
            raise PrivateAddressError(
                f"{where} is a private address; name it in SPINSCOPE_ALLOW_HOSTS to allow it"
            )
        if proxy:
            return [Route(request, proxy)]
        return [Route(_pinned(request, address)) for address in addresses if address not in refused]


def tls_context() -> ssl.SSLContext:
    """For sites, webhooks, mail and Kafka. It trusts the system's authorities, or those in SSL_CERT_FILE."""
    # On Linux, truststore would read the same file as OpenSSL, but anew for every connection.
    if ssl.get_default_verify_paths().cafile and (sys.platform == "linux" or "SSL_CERT_FILE" in os.environ):
        return ssl.create_default_context()
    import truststore

    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _proxy_for(url: "httpx.URL") -> str | None:
    from urllib.request import getproxies, proxy_bypass

    proxies = getproxies()
    name = url.scheme if proxies.get(url.scheme) else "all"
    if not (proxy := proxies.get(name)) or proxy_bypass(url.netloc.decode()):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    try:
        split_url(re.sub("^socks5h?:", "http:", proxy))
    except InvalidUrlError:
        raise RouteError(f"{name.upper()}_PROXY is not an http, https or socks5 URL") from None
    return proxy


def _pinned(request: "httpx.Request", address: str) -> "httpx.Request":
    """A request to the very address that was checked, so that a name cannot change its answer."""
    import httpx

    return httpx.Request(
        request.method,
        request.url.copy_with(host=address),
        headers=request.headers,
        stream=request.stream,
        extensions={**request.extensions, "sni_hostname": request.url.raw_host.decode()},
    )


def _unwrap(address: IPv4Address | IPv6Address) -> IPv4Address | IPv6Address:
    """The IPv4 address that an IPv6 one stands for, if any."""
    if isinstance(address, IPv4Address):
        return address
    if address in _NAT64:
        return IPv4Address(int(address) & 0xFFFFFFFF)
    return address.ipv4_mapped or address.sixtofour or address


def _is_public(address: IPv4Address | IPv6Address) -> bool:
    if isinstance(address, IPv6Address):
        return address.is_global and address in _GLOBAL_UNICAST
    return address.is_global and not address.is_multicast and address not in _PROTOCOL_ASSIGNMENTS
