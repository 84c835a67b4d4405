"""A service's metrics port, as Prometheus and Kubernetes see it."""

import httpx
from prometheus_client.parser import text_string_to_metric_families


class Probes:
    def __init__(self, port):
        self._client = httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=60)

    def status(self, path):
        """None while nothing listens."""
        try:
            return self._client.get(path).status_code
        except httpx.TransportError:
            return None

    def metrics(self):
        """Each sample's value, summed over its labels."""
        totals = {}
        for family in text_string_to_metric_families(self._client.get("/metrics").text):
            for sample in family.samples:
                totals[sample.name] = totals.get(sample.name, 0) + sample.value
        return totals
