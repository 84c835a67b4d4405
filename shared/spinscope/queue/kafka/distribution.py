"""Java and Apache Kafka's jars, fetched on first use."""

import logging
import os
import re
import shutil
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock

from spinscope.core import conda
from spinscope.core.errors import UserError

log = logging.getLogger(__name__)

KAFKA_VERSION = "4.3.2"
_OLDEST_JAVA = 17
# A broker for one machine does little work, so start-up time and memory matter more than peak speed.
SMALL_JVM = ("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")

_POM = """<project>
  <modelVersion>4.0.0</modelVersion>
  <groupId>spinscope</groupId><artifactId>broker</artifactId><version>1</version>
  <dependencies>
    <dependency>
      <groupId>org.apache.kafka</groupId><artifactId>kafka_2.13</artifactId><version>{version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId><artifactId>slf4j-simple</artifactId><version>1.7.36</version>
    </dependency>
  </dependencies>
</project>
"""


@dataclass(frozen=True)
class Distribution:
    java: Path
    jars: Path


def install_kafka(cache: Path, version: str = KAFKA_VERSION) -> Distribution:
    java = _installed_java() or _from_conda("java", cache)
    jars = cache / f"kafka-{version}"
    cache.mkdir(parents=True, exist_ok=True)
    with FileLock(cache / "kafka.lock"):
        if not jars.is_dir():
            _download_jars(java, jars, version)
    return Distribution(java, jars)


def _installed_java() -> Path | None:
    if not (java := shutil.which("java")):
        return None
    banner = subprocess.run([java, "-version"], capture_output=True, text=True, check=False).stderr
    version = re.search(r'version "(\d+)', banner)
    return Path(java) if version and int(version[1]) >= _OLDEST_JAVA else None


def _from_conda(program: str, cache: Path) -> Path:
    try:
        prefix = conda.install("java", ["openjdk=21", "maven=3"], cache)
    except UserError as error:
        raise UserError(f"the broker needs Java {_OLDEST_JAVA} or later and Maven, and {error}") from error
    return prefix / "bin" / program


def _download_jars(java: Path, jars: Path, version: str) -> None:
    maven = shutil.which("mvn") or _from_conda("mvn", jars.parent)
    environment = os.environ | {
        "PATH": os.pathsep.join([str(java.parent), os.environ.get("PATH", os.defpath)]),
        "MAVEN_OPTS": " ".join([*SMALL_JVM, os.environ.get("MAVEN_OPTS", "")]),
    }
    environment.pop("JAVA_HOME", None)
    log.info("Downloading Apache Kafka %s with Maven (44 MB, first use only)", version)
    with tempfile.TemporaryDirectory(dir=jars.parent) as folder:
        Path(folder, "pom.xml").write_text(_POM.format(version=version))
        command = [
            str(maven),
            "--batch-mode",
            "--quiet",
            f"-Dmaven.repo.local={Path(folder, 'repository').absolute()}",
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
            "-DoutputDirectory=jars",
            "-DincludeScope=runtime",
        ]
        result = subprocess.run(
            command, cwd=folder, env=environment, capture_output=True, text=True, check=False
        )
        if result.returncode:
            output = re.sub(r"\x1b\[\d*m", "", result.stdout + result.stderr).strip()
            raise UserError(f"Maven can't download Apache Kafka: {next(iter(output.splitlines()), '')}")
        Path(folder, "jars").rename(jars)
