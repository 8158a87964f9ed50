"""Real networks of the test's own: two namespaces joined by a veth pair, and nginx on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

from harness import LOOPBACK, PATIENCE, ServerTest, people, program, wait_until

CLIENT = """
import json, sys, urllib.request
url, token, body = json.load(sys.stdin)
headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json",
           "Origin": url.partition("/api/")[0]}
asked = urllib.request.Request(url, body and json.dumps(body).encode(), headers)
print(urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asked).read().decode())
"""


def ip(*arguments: str) -> None:
    subprocess.run(["ip", *arguments], check=True, capture_output=True, timeout=PATIENCE)


class TwoNamespaces(unittest.TestCase):
    """Each has its loopback and one end of the pair, and no way to any other network."""

    def setUp(self) -> None:
        if os.geteuid() != 0 or not shutil.which("ip"):
            self.skipTest("network namespaces need root and ip(8)")
        self.home, self.friend = (f"games-{name}-{os.getpid()}" for name in ("home", "friend"))
        for space in (self.home, self.friend):
            try:
                ip("netns", "add", space)
            except subprocess.CalledProcessError as error:
                self.skipTest(f"no network namespace: {error.stderr.decode().strip()}")
            self.addCleanup(ip, "netns", "delete", space)
        ip("-n", self.home, "link", "add", "wire", "type", "veth", "peer", "name", "wire",
           "netns", self.friend)
        for space, address in ((self.home, "192.168.77.1/24"), (self.friend, "192.168.77.2/24")):
            ip("-n", space, "address", "add", address, "dev", "wire")
            for device in ("lo", "wire"):
                ip("-n", space, "link", "set", device, "up")

    def serve(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        server = subprocess.Popen(
            ["ip", "netns", "exec", self.home, str(program("games-table")), "--listen", "0.0.0.0",
             "--data", folder.name], stdout=subprocess.PIPE)
        self.addCleanup(server.communicate)
        self.addCleanup(server.terminate)
        assert server.stdout is not None and server.stdout.readline()

    def ask(self, space: str, url: str, token: str = "", body: Optional[object] = None) -> Any:
        return json.loads(subprocess.check_output(
            ["ip", "netns", "exec", space, sys.executable, "-c", CLIENT],
            input=json.dumps([url, token, body]).encode(), timeout=PATIENCE))

    def test_a_friend_joins_at_the_address_that_the_host_is_given_and_plays(self) -> None:
        self.serve()
        here = f"http://{LOOPBACK}:8080/"
        made = self.ask(self.home, here + "api/tables", body={
            "spec": "ttt", "seats": people(2), "company": "invitation", "sit": 1, "key": "a1" * 16})
        path, ann = f"api/tables/{made['id']}", made["token"]
        wait_until(lambda: self.ask(self.home, f"{here}{path}/addresses", ann)["addresses"])
        [there] = self.ask(self.home, f"{here}{path}/addresses", ann)["addresses"]
        self.assertEqual(there, "http://192.168.77.1:8080/")
        bob = self.ask(self.friend, f"{there}{path}/claim", made["tokens"]["invitation"],
                       {"name": "Bob"})["token"]
        self.ask(self.friend, f"{there}{path}/moves", bob, {"position": 0, "move": "1,1"})
        self.ask(self.home, f"{here}{path}/moves", ann, {"position": 1, "move": "0,0"})
        seen = self.ask(self.friend, there + path, bob)
        self.assertEqual((seen["position"], seen["names"][0], seen["own"]), (2, "Bob", [0]))


class BehindNginx(ServerTest):
    """The name only ever stands in headers."""

    flags = ("--host", "table.test")

    def start_nginx(self) -> int:
        with socket.create_server((LOOPBACK, 0)) as probe:
            port = int(probe.getsockname()[1])
        kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        Path(self.folder, "nginx.conf").write_text(f"""
            daemon off; master_process off; pid nginx.pid; events {{}}
            http {{
                access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
                server {{
                    listen {LOOPBACK}:{port};
                    location / {{ proxy_pass {self.server.address}; proxy_set_header Host $host; }}
                }}
            }}""")
        nginx = subprocess.Popen(["nginx", "-p", self.folder, "-c", "nginx.conf", "-e", "stderr"])
        self.addCleanup(nginx.wait)
        self.addCleanup(nginx.terminate)
        wait_until(Path(self.folder, "nginx.pid").exists)
        return port

    @unittest.skipUnless(shutil.which("nginx"), "nginx is not installed")
    def test_a_host_name_is_enough_on_another_port(self) -> None:
        table = self.server.table()
        port = self.server.port = self.start_nginx()
        name = f"table.test:{port}"
        self.expect(table.post("/pace", {"pace": 1}, Host=name, Origin=f"http://{name}"), "200")
        self.expect(table.post("/pace", {"pace": 1}, Host=name, Origin=f"http://other.test:{port}"),
                    "403 cross_site")
