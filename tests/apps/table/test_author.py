"""A rematch waits while the host writes its secret."""

import time

from harness import ServerTest, people, wait_until


class Author(ServerTest):
    def test_only_the_host_starts_a_rematch_until_the_writing_stops(self) -> None:
        self.server.restart("--away", "1")
        table = self.server.table("hangman(word=A)", people(1))
        self.expect(table.post("/writing", {}), "409 not_over")
        table.play("A")
        self.expect(table.post("/writing", {}, table.seat(0)), "403 not_the_host")
        asked_at = time.monotonic()
        self.expect(table.post("/writing", {}), "200")
        self.expect(table.post("/rematch", {}, table.seat(0)), "409 author_writing")
        wait_until(lambda: not table.get().json["awaits_author"], pause=0.1)
        self.assertGreater(time.monotonic() - asked_at, 2.9)
        self.expect(table.post("/rematch", {}, table.seat(0)), "200")
