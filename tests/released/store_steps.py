"""Steps through the forms and sockets of version 0.2.0 and later, for the scripts that store a site."""

from store_site import beat, play_cards

from tests.support.programs import eventually
from tests.support.visitor import PASSWORD


def cookies(*visitors):
    return {visitor.name: dict(visitor.http.cookies) for visitor in visitors}


def player_id(account):
    ((found,),) = account.site.query(f"SELECT id FROM games_player WHERE username = '{account.name.lower()}'")
    return found


def sign_in(visitor, name):
    assert visitor.post("/accounts/login/", username=name, password=PASSWORD).status_code == 302


def admin_of(site):
    """Return a browser that is signed in as the site's admin, whose account is made if there is none."""
    if not site.query("SELECT id FROM games_player WHERE is_staff"):
        site.environment["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
        site.manage("createsuperuser", "--username", "Admin", "--noinput")
    admin = site.visitor("Admin")
    sign_in(admin, admin.name)
    return admin


def ask_for_a_rematch(code, racer):
    wire = racer.connect(code)
    wire.send("rematch")
    return wire.until("rematch")["code"]


def race_again(code, winner, loser):
    """Play the rematch of a finished race, and return its code."""
    rematch = ask_for_a_rematch(code, winner)
    beat(rematch, winner, loser)
    return rematch


class Tournament:
    """A tournament that its entrants have entered in the order given."""

    def __init__(self, organiser, title, entrants, **plan):
        self.organiser, self.site, self.title = organiser, organiser.site, title
        self.code = organiser.follow("/t/", title=title, **plan)
        self.link = f"/t/{self.code}/"
        self.enter(entrants)

    def enter(self, entrants):
        self.tables = {entrant: entrant.follow(f"{self.link}join/") for entrant in entrants}

    def hold_again(self, entrants):
        assert self.organiser.post(f"{self.link}again/").status_code == 302
        self.enter(entrants)

    def start_hole(self):
        """Return each entrant's socket, once the cards are dealt."""
        wires = {entrant: entrant.connect(table) for entrant, table in self.tables.items()}
        assert self.organiser.post(f"{self.link}start/").status_code == 302
        for wire in wires.values():
            wire.until("state", phase="countdown")
        self.site.skip(3)
        for wire in wires.values():
            wire.until("state", phase="racing")
        return wires

    def play_hole(self, cards):
        """Have each entrant take that many cards and stop, and wait for the hole to close."""
        for entrant, wire in self.start_hole().items():
            self.site.skip(5)
            play_cards(wire, cards[entrant])
            wire.send("stop", hole=wire.state["hole"])
        eventually(lambda: self.standings()["phase"] != "racing")

    def standings(self):
        return self.organiser.get(f"{self.link}standings.json").json()

    def results_csv(self):
        return self.organiser.get(f"{self.link}results.csv").content.decode("utf-8-sig")

    def facts(self):
        """Return what is so now. The tables are in the order of entry, since two entrants can share a name."""
        tables = [{"name": entrant.name, "code": table} for entrant, table in self.tables.items()]
        about = {"code": self.code, "title": self.title, "organiser": self.organiser.name}
        return about | {"tables": tables, "standings": self.standings()}
