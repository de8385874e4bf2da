"""Redis with TLS, under Sentinel, and as a Cluster."""

from contextlib import contextmanager

import pytest
import redis

from oichokabu.store.embedded.binary import find_binary
from tests.support.processes import RedisServer, free_port
from tests.support.waiting import wait_until

SERVICE = "tables"
_QUICK_SYNC = ("--repl-diskless-sync-delay", "0")


class TlsRedis(RedisServer):
    def __init__(self, folder, password):
        super().__init__(folder)
        authority, self.tls_port = pytest.importorskip("trustme").CA(), free_port()
        self.authority, certificate = self.folder / "ca.pem", str(self.folder / "redis.pem")
        authority.cert_pem.write_to_path(self.authority)
        authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(certificate)
        self.options = ["--tls-port", str(self.tls_port), "--tls-auth-clients", "no"]
        self.options += ["--tls-cert-file", certificate, "--tls-key-file", certificate]
        self.options += ["--requirepass", password]
        self.client = redis.Redis(port=self.port, password=password, protocol=2)


class Sentinel(RedisServer):
    def __init__(self, folder, master):
        super().__init__(folder)
        self.url = f"redis+sentinel://127.0.0.1:{self.port}/{SERVICE}"
        (self.folder / "sentinel.conf").write_text(
            f"bind 127.0.0.1\nport {self.port}\n"
            f"sentinel monitor {SERVICE} 127.0.0.1 {master.port} 1\n"
            f"sentinel down-after-milliseconds {SERVICE} 60000\n"
        )

    def command(self):
        return [find_binary(), str(self.folder / "sentinel.conf"), "--sentinel"]

    def is_ready(self):
        replicas = super().is_ready() and self.client.sentinel_slaves(SERVICE)
        return replicas and replicas[0]["master-link-status"] == "ok"


def launch_sentinel(launch, folder):
    master = RedisServer(folder / "master", *_QUICK_SYNC)
    launch(master)
    replica = RedisServer(folder / "replica", "--replicaof", "127.0.0.1", str(master.port))
    launch(replica)
    wait_until(lambda: is_in_step(replica))
    return master, replica, *launch(Sentinel(folder / "sentinel", master))


def is_in_step(replica):
    return replica.client.info("replication").get("master_link_status") == "up"


class ClusterMember(RedisServer):
    def __init__(self, folder):
        self.bus_port = free_port()
        clustered = ("--cluster-enabled", "yes", "--cluster-port", str(self.bus_port))
        super().__init__(folder, *clustered, *_QUICK_SYNC)

    def cluster(self, *arguments):
        return self.client.execute_command("CLUSTER", *arguments)

    def holds(self, key):
        return key.encode() in self.client.scan_iter()

    def listeners(self, channel):
        return self.client.execute_command("PUBSUB", "SHARDNUMSUB", channel)[1]


def launch_cluster(launch, folder):
    """Three masters, and a spare member without slots."""
    members = launch(*(ClusterMember(folder / f"member-{number}") for number in range(4)))
    for member, slots in zip(members, [(0, 5460), (5461, 10922), (10923, 16383)], strict=False):
        member.cluster("ADDSLOTSRANGE", *slots)
    for number, member in enumerate(members):
        member.cluster("SET-CONFIG-EPOCH", number + 1)
    for number, member in enumerate(members):
        for other in members[:number]:
            member.cluster("MEET", "127.0.0.1", other.port, other.bus_port)
    wait_until(lambda: all(b"cluster_state:ok" in member.cluster("INFO") for member in members))
    return members[:3], members[3]


@contextmanager
def moving_slot(masters, key):
    """Moves a key's slot to another master. Inside the block its keys are on both."""
    source = next(master for master in masters if master.holds(key))
    target = next(master for master in masters if master is not source)
    slot, target_id = source.cluster("KEYSLOT", key), target.cluster("MYID")
    target.cluster("SETSLOT", slot, "IMPORTING", source.cluster("MYID"))
    source.cluster("SETSLOT", slot, "MIGRATING", target_id)
    source.client.migrate("127.0.0.1", target.port, [key], 0, 20_000)
    yield target
    while keys := source.cluster("GETKEYSINSLOT", slot, 100):
        source.client.migrate("127.0.0.1", target.port, keys, 0, 20_000)
    for master in (target, *masters):
        master.cluster("SETSLOT", slot, "NODE", target_id)
