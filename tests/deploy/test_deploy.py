"""deploy/ as Compose and Kustomize render it. No container runs."""

import json
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
import typer
import yaml
from prometheus_client import REGISTRY

from spinscope.cli.main import build_app
from spinscope.core import conda, metrics
from spinscope.core.settings import Settings
from spinscope.detect.format1.classifier import SpacyRecogniser
from spinscope.store.server.analysts import ROLE

ROOT = Path(__file__).parents[2]
DEPLOY = ROOT / "deploy"
VERSION = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
FILES = [path for path in DEPLOY.rglob("*") if path.is_file() and path.name != ".env"]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SECRETS = {"POSTGRES_PASSWORD": "made-up", "SPINSCOPE_TOKEN": "made-up-for-this-test"}
COMMANDS = typer.main.get_command(build_app()).commands


@pytest.fixture(scope="module")
def tools():
    return conda.install("deploy-tools", ["docker-compose", "kubernetes-client"], Settings().cache) / "bin"


def compose(tools, *files, secrets=SECRETS):
    options = [f"--file={DEPLOY / file}" for file in ("compose.yaml", *files)]
    command = [tools / "docker-compose", f"--env-file={os.devnull}", *options, "config", "--format=json"]
    return subprocess.run(command, env={"PATH": os.defpath, **secrets}, capture_output=True, text=True)


def kustomize(tools, overlay):
    rendered = subprocess.check_output([tools / "kubectl", "kustomize", DEPLOY / "kubernetes" / overlay])
    return {(item["kind"], item["metadata"]["name"]): item for item in yaml.safe_load_all(rendered)}


def check_program(image, arguments):
    """Parses the arguments as the command would, and runs nothing."""
    assert image.removesuffix("-cuda") == f"spinscope:{VERSION}"
    COMMANDS[arguments[0]].make_context(arguments[0], list(arguments[1:]))


@pytest.mark.parametrize("files", [(), ("compose.gpu.yaml",)])
def test_compose_runs_real_commands_and_publishes_only_on_loopback(tools, files):
    services = json.loads(compose(tools, *files).stdout)["services"]
    assert set(services) == {"postgres", "kafka", "migrate", "crawler", "consumer", "web"}
    for name in ("migrate", "crawler", "consumer", "web"):
        check_program(services[name]["image"], services[name]["command"])
    ports = [port for service in services.values() for port in service.get("ports", ())]
    assert {port["host_ip"] for port in ports} == {"127.0.0.1"}
    assert services["consumer"]["deploy"]["replicas"] == (1 if files else 2)
    stages = re.findall(r"^FROM \S+ AS (\S+)", (DEPLOY / "Dockerfile").read_text(), re.MULTILINE)
    assert all(service["build"]["target"] in stages for service in services.values() if "build" in service)


@pytest.mark.parametrize("missing", SECRETS)
def test_compose_has_no_default_password(tools, missing):
    result = compose(tools, secrets=SECRETS | {missing: ""})
    assert result.returncode and f"put {missing}" in result.stderr


@pytest.mark.parametrize("overlay", ["base", "gpu", "autoscaled"])
def test_pods_run_real_commands_unprivileged_and_probed(tools, overlay):
    objects = kustomize(tools, overlay)
    workloads = {key: item for key, item in objects.items() if key[0] in ("Deployment", "Job")}
    assert len(workloads) == 4
    port = int(re.search(r"SPINSCOPE_METRICS_PORT=(\d+)", (DEPLOY / "Dockerfile").read_text())[1])
    for (kind, name), item in workloads.items():
        pod = item["spec"]["template"]["spec"]
        (container,) = pod["containers"]
        check_program(container["image"], container["args"])
        assert pod["securityContext"]["runAsNonRoot"]
        on_gpu = overlay == "gpu" and name == "spinscope-consumer"
        assert container["resources"]["limits"].get("nvidia.com/gpu", 0) == on_gpu
        assert container["image"].endswith("-cuda") == on_gpu
        if kind == "Deployment":
            assert item["spec"]["strategy"] == {"type": "Recreate"}
            assert {"name": "metrics", "containerPort": port} in container["ports"]
            probes = [container[probe]["httpGet"]["path"] for probe in ("livenessProbe", "readinessProbe")]
            assert probes == ["/healthz", "/readyz"]
    assert [item["spec"]["type"] for (kind, _), item in objects.items() if kind == "Service"] == ["ClusterIP"]
    assert not any(kind in ("Secret", "Ingress") for kind, _ in objects)


def test_keda_watches_the_consumers_own_topic_and_group(tools):
    objects = kustomize(tools, "autoscaled")
    (settings,) = (item["data"] for (kind, _), item in objects.items() if kind == "ConfigMap")
    scaler = objects["ScaledObject", "spinscope-consumer"]["spec"]
    watched = [
        scaler["triggers"][0]["metadata"][key] for key in ("bootstrapServers", "topic", "consumerGroup")
    ]
    assert watched == [settings[f"SPINSCOPE_KAFKA{part}"] for part in ("", "_TOPIC", "_GROUP")]
    assert ("Deployment", scaler["scaleTargetRef"]["name"]) in objects
    assert settings["SPINSCOPE_KAFKA"].endswith(".svc.cluster.local:9093")
    assert scaler["triggers"][0]["metadata"]["sasl"] == "scram_sha512"
    assert settings["SPINSCOPE_KAFKA_SASL_MECHANISM"] == "SCRAM-SHA-512"


@pytest.mark.parametrize("components", [["../kafka-ca"], ["../keda", "../kafka-ca"]])
def test_a_private_authority_reaches_every_pod_and_keda(tools, tmp_path, components):
    own = shutil.copytree(DEPLOY / "kubernetes", tmp_path / "kubernetes") / "own"
    own.mkdir()
    (own / "kustomization.yaml").write_text(json.dumps({"resources": ["../gpu"], "components": components}))
    objects = kustomize(tools, own)
    pods = [
        item["spec"]["template"]["spec"] for item in objects.values() if "template" in item.get("spec", ())
    ]
    assert len(pods) == 4
    for pod in pods:
        (container,) = pod["containers"]
        mounts = {mount["name"]: mount["mountPath"] for mount in container["volumeMounts"]}
        assert set(mounts) == {"cache", "tmp", "kafka-ca"}
        assert {"name": "SPINSCOPE_KAFKA_CA_FILE", "value": f"{mounts['kafka-ca']}/ca.crt"} in container[
            "env"
        ]
        assert {"name": "kafka-ca", "secret": {"secretName": "spinscope-kafka-ca"}} in pod["volumes"]
    if "../keda" in components:
        given = objects["TriggerAuthentication", "spinscope-kafka"]["spec"]["secretTargetRef"]
        assert {"parameter": "ca", "name": "spinscope-kafka-ca", "key": "ca.crt"} in given


def test_both_images_run_as_an_ordinary_user_and_copy_what_exists():
    dockerfile = (DEPLOY / "Dockerfile").read_text()
    assert re.findall(r"^USER (.*)", dockerfile, re.MULTILINE) == ["10001:10001"]
    assert re.findall(r"^FROM runtime AS (\w+)", dockerfile, re.MULTILINE) == ["cuda", "cpu"]
    allowed = (DEPLOY / "Dockerfile.dockerignore").read_text().split()
    for sources in re.findall(r"^COPY (?!--from)(.*) \S+$", dockerfile, re.MULTILINE):
        assert all((ROOT / source).exists() and f"!{source}" in allowed for source in sources.split())


def test_the_images_hold_their_downloads_where_no_volume_hides_them():
    runtime = (DEPLOY / "Dockerfile").read_text().partition(" AS runtime")[2]
    assert "HF_HOME=/opt/" in runtime
    for stage in runtime.split("FROM runtime")[1:]:
        [line] = re.findall(r"^RUN .*spinscope (download.*?)(?: &&.*)?$", stage, re.MULTILINE)
        check_program(f"spinscope:{VERSION}", line.split())


def test_the_images_find_spacys_model_with_an_empty_cache(tmp_path):
    """The Dockerfile's own commands, run under another root."""
    dockerfile = re.sub(r"/(cache|opt)\b", rf"{tmp_path}/\1", (DEPLOY / "Dockerfile").read_text())
    (move,) = set(re.findall(r"download --all-models && (.*)", dockerfile))
    modules = re.search(r"PYTHONPATH=(\S+)", dockerfile)[1]
    Path(modules).mkdir(parents=True)
    SpacyRecogniser(Settings().cache).load()
    for download in Settings().cache.glob("conda/en_core*/site-packages"):
        shutil.copytree(download, tmp_path / "cache" / download.relative_to(Settings().cache))
    subprocess.run(move, shell=True, check=True)
    load = f"from {SpacyRecogniser.__module__} import *; SpacyRecogniser(Path('cache')).load()"
    subprocess.run([sys.executable, "-c", load], cwd=tmp_path, env={"PYTHONPATH": modules}, check=True)
    assert list((tmp_path / "cache").iterdir()) == []


def test_the_cuda_image_has_torch_and_finds_a_driver_that_the_cluster_mounts():
    stages = dict(
        re.findall(r"^FROM \S+ AS (\S+)\n(.*?)\n\n", (DEPLOY / "Dockerfile").read_text(), re.M | re.S)
    )
    assert ".[cuda]" in stages["cuda-packages"] and "[" not in stages["cpu-packages"]
    assert "LD_LIBRARY_PATH=/usr/local/nvidia/lib64" in stages["cuda"]


@pytest.mark.parametrize("path", [*FILES, *PAGES], ids=lambda path: str(path.relative_to(ROOT)))
def test_every_setting_command_and_metric_that_a_file_names_exists(path):
    content = re.sub(r"SPINSCOPE_\w+\.\.\.", "", path.read_text())
    options = [option for command in COMMANDS.values() for option in command.params]
    settings = set(
        re.findall(r"SPINSCOPE_\w+", " ".join(getattr(option, "help", "") or "" for option in options))
    )
    assert set(re.findall(r"SPINSCOPE_[A-Z_]+", content)) - settings <= {"SPINSCOPE_PORT"}
    code = "\n".join(re.findall(r"```.*?```|`[^`]*`", content, re.DOTALL))
    assert set(re.findall(r"(?:`|^|\$ )spinscope ([a-z]+)", code, re.MULTILINE)) - set(COMMANDS) == set()
    named = re.findall(r"\b(spinscope_[a-z_]+?)(?:_total|_count|_bucket)?\b", content.replace(ROLE, ""))
    assert set(named) <= {family.name for family in REGISTRY.collect()}


def test_every_metric_is_documented():
    page = (ROOT / "docs" / "reference" / "metrics.md").read_text()
    declared = [
        metric.describe()[0].name
        for name, metric in vars(metrics).items()
        if re.match("[A-Z_]+$", name) and name[0] != "_"
    ]
    assert declared and [name for name in declared if name not in page] == []
