"""A consent page on another host is busy when a link reaches it. All three hosts are on loopback."""

from tests.support.postgres import query
from tests.support.sites import page

CONSENT = page("wall", body=["We and our partners use cookies."], title="Before you continue")


def test_a_link_keeps_the_outlet_that_it_passed_through_while_the_gate_is_busy(newsroom, new_site):
    redirector, herald, gate = new_site(), new_site(), new_site()
    consent = gate.serve("/consent", CONSENT)

    def pause_the_gate_and_lead_to_it(request):
        pause = "INSERT INTO hosts (host, paused, ready_at) VALUES (:host, true, now() + interval '2 s')"
        query(newsroom.engine, pause, host=f"{gate.address}:{gate.port}")
        request.reply(status=302, Location=consent)

    story = herald.route("/story", pause_the_gate_and_lead_to_it)
    newsroom.crawl(redirector.feed(redirector.redirect("/short", story)))
    assert newsroom.rows("SELECT outlet, seen, walled FROM coverage") == [(herald.address, 1, 1)]
