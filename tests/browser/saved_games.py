"""Games played over HTTP, as by a browser that then went away, for home and the replay."""

from tests.support.servers import wait_for


class SavedGame:
    def __init__(self, server, seats=("here", "casual"), **request):
        self.http = server.http
        body = {"name": "Ann", "seats": seats} | request
        created = self.http.post("/api/tables", json=body).raise_for_status().json()
        self.table, self.token = created["table"], created["token"]
        self.headers = {"Authorization": f"Bearer {self.token}"}

    def view(self):
        return self.http.get(f"/api/tables/{self.table}", headers=self.headers).json()

    def play(self, until=("game-over",)):
        """Makes the first move on offer, over and over, and returns the last view."""
        view = self.view()
        while view["status"] not in until:
            if view["actions"]:
                body = {"action": view["actions"][0], "version": view["version"]}
                path = f"/api/tables/{self.table}/actions"
                view = self.http.post(path, json=body, headers=self.headers).json()
            else:
                wait_for(lambda seen=view["version"]: self.view()["version"] > seen)
                view = self.view()
        return view


def storage(*games):
    """Browser storage that holds these games' tokens, and nothing of their state."""
    return {"tables": {g.table: {"token": g.token, "changed": n} for n, g in enumerate(games)}}
